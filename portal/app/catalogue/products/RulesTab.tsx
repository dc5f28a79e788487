import { Plus } from 'lucide';
import type { ReactElement } from 'react';
import { inWords, readImplication, writeImplication } from '../../../../shared/catalogue/conditions.ts';
import type { Rule } from '../../../../shared/engine/product.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { ConditionField } from './ConditionField.tsx';
import { useEditor, useReading } from './editor.ts';
import { TextAt, useValue } from './fields.tsx';
import { ItemList } from './ItemList.tsx';
import { texts } from './texts.ts';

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

export function RulesTab(): ReactElement {
  const { product, set, open } = useEditor();
  const rules = product.rules ?? [];
  function add(): void {
    set(['rules'], [...rules, { require: '' }]);
    open(['rules', rules.length]);
  }
  return (
    <>
      <p className="muted small">{words.intro}</p>
      <ItemList<Rule>
        path={['rules']}
        copy={(rule) => rule}
        heading={({ require = '', reason }, index) => {
          const { when, must } = readImplication(product, require);
          return {
            title: reason || words.named(index + 1),
            summary: [words.sentence(inWords(product, when), inWords(product, must))],
          };
        }}
      >
        {(_, index) => <RuleForm index={index} />}
      </ItemList>
      <div className="row">
        <Button icon={Plus} onClick={add}>
          {words.add}
        </Button>
      </div>
    </>
  );
}
