import type { ReactElement } from 'react';
import { inWords, readImplication, writeImplication } from '../../../../shared/catalogue/forms/conditions.ts';
import { AREA, BLANK, findTerm, type Term } from '../../../../shared/catalogue/forms/terms.ts';
import type { Rule } from '../../../../shared/engine/product.ts';
import { rateTerms } from '../forms/amount-kinds.ts';
import { ConditionField } from '../forms/ConditionField.tsx';
import { useReading, useTerms } from '../forms/editing.ts';
import { TextAt, useValue } from '../forms/fields.tsx';
import { ItemList } from '../forms/ItemList.tsx';
import { AddKind, type Kind } from '../forms/KindDialog.tsx';
import { blankLookup } from '../forms/OperandField.tsx';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';
import { AdviceList, ValueList } from './Values.tsx';

const words = texts.rules;

function RuleForm({ index }: { index: number }): ReactElement {
  const { written: product } = useEditor();
  const { value = '', onValue } = useValue<string>(['rules', index, 'require']);
  const [rule, keep] = useReading(value, () => readImplication(product, value), writeImplication);
  return (
    <>
      <ConditionField
        label={words.when}
        empty={words.always}
        value={rule.when}
        onValue={(when) => onValue(keep({ ...rule, when }))}
      />
      <ConditionField
        label={words.must}
        empty={words.nothing}
        value={rule.must}
        onValue={(must) => onValue(keep({ ...rule, must }))}
      />
      <TextAt path={['rules', index, 'reason']} label={words.reason} hint={words.reasonHint} optional />
    </>
  );
}

/** The limits that price books have, each as the unfinished rule that its form starts from. */
function ruleKinds(terms: Term[]): Kind<string>[] {
  const [width, height = width] = terms.filter(({ kind, type }) => kind === 'step' && type === 'number');
  const limits = rateTerms(terms).filter(({ kind }) => kind === 'property');
  const limit = limits.find(({ heading }) => /^(max|min)/i.test(`${heading}`)) ?? limits[0];
  const limited =
    terms.find(
      ({ type, kind, title }) => type === 'number' && kind === 'step' && limit?.source.includes(title.toLowerCase()),
    ) ?? width;
  const { kinds } = words;
  return [
    { ...kinds.size, value: width && `${width.source} <= ${BLANK}` },
    { ...kinds.area, value: findTerm(terms, AREA) && `${AREA} <= ${BLANK}` },
    {
      ...kinds.option,
      value: limited && limit && `${limited.source} ${/^min/i.test(`${limit.heading}`) ? '>=' : '<='} ${limit.source}`,
    },
    { ...kinds.table, value: height && `${height.source} <= ${blankLookup()}` },
    { ...kinds.available, value: `${blankLookup()} IN ()` },
    { ...kinds.own, value: '' },
  ];
}

export function RulesTab(): ReactElement {
  const { product, written, set, open } = useEditor();
  const terms = useTerms();
  const rules = product.rules ?? [];
  function add(require: string): void {
    set(['rules'], [...rules, { require }]);
    open(['rules', rules.length]);
  }
  return (
    <>
      <p className="muted small">{words.intro}</p>
      <ItemList<Rule>
        path={['rules']}
        copy={(rule) => rule}
        heading={({ require = '', reason }, index) => {
          const { when, must } = readImplication(written, require);
          return {
            title: reason || words.named(index + 1),
            summary: [words.sentence(inWords(written, when), inWords(written, must))],
          };
        }}
      >
        {(_, index) => <RuleForm index={index} />}
      </ItemList>
      <AddKind title={words.add} kinds={() => ruleKinds(terms)} onPick={add} />
      <AdviceList />
      <ValueList />
    </>
  );
}
