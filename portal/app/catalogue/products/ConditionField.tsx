import { Plus, X } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  AREA,
  type Clause,
  COMPARISONS,
  type Conditions,
  findStep,
  readConditions,
  TEST_WORDS,
  writeConditions,
} from '../../../../shared/catalogue/conditions.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { checkExpression } from '../../../../shared/engine/check-expression.ts';
import { optionsOf } from '../../../../shared/engine/product.ts';
import { parseDecimal } from '../../../../shared/pricing/amount-input.ts';
import type { Product } from '../../../../shared/pricing/catalogue.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { useEditor, useReading } from './editor.ts';
import { type ExpressionProps, FormulaField, hasArea, nameableSteps } from './FormulaField.tsx';
import { type Choice, Choose, stepChoices, Ticks, useValue } from './fields.tsx';
import { texts } from './texts.ts';

const words = texts.conditions;
const NOT_APPLICABLE = 'NVT';

function clauseOn(product: Product, subject: string): Clause {
  if (findStep(product, subject)?.type === '2') return { subject, test: 'in', codes: [] };
  return { subject, test: subject === AREA ? '<=' : '>=', number: '' };
}

function NumberValue({
  number,
  unit,
  onNumber,
}: {
  number: string;
  unit?: string;
  onNumber(number: string): void;
}): ReactElement {
  const [text, keep] = useReading(
    number,
    () => number.replace('.', ','),
    (typed) => parseDecimal(typed) ?? '',
  );
  return (
    <TextField
      label={words.value}
      hideLabel
      inputMode="decimal"
      autoComplete="off"
      unit={unit}
      value={text}
      onValue={(typed) => onNumber(keep(typed))}
    />
  );
}

function ClauseRow({
  clause,
  subjects,
  onClause,
}: {
  clause: Clause;
  subjects: Choice[];
  onClause(clause: Clause | null): void;
}): ReactElement {
  const { written: product } = useEditor();
  const step = findStep(product, clause.subject);
  const tests = 'codes' in clause ? (['in', 'out'] as const) : COMPARISONS;
  const options = (step ? optionsOf(product, step) : []).map(({ code, title }): Choice => [code, title || code]);
  const skippable = step?.filter || ('codes' in clause && clause.codes.includes(NOT_APPLICABLE));
  return (
    <div className="editor-clause">
      <Choose
        label={words.subject}
        hideLabel
        choices={subjects}
        value={clause.subject}
        onValue={(to) => onClause(clauseOn(product, to))}
      />
      <Choose
        label={words.test}
        hideLabel
        choices={tests.map((test) => [test, TEST_WORDS[test]])}
        value={clause.test}
        onValue={(test) => onClause({ ...clause, test } as Clause)}
      />
      {'codes' in clause ? (
        <Ticks
          label={step?.title}
          hideLabel
          choices={skippable ? [...options, [NOT_APPLICABLE, words.notApplicable]] : options}
          value={clause.codes}
          onValue={(codes) => onClause({ ...clause, codes })}
        />
      ) : (
        <NumberValue
          number={clause.number}
          unit={step ? step.unit : 'm²'}
          onNumber={(number) => onClause({ ...clause, number })}
        />
      )}
      <Button variant="ghost" small icon={X} label={words.remove} onClick={() => onClause(null)} />
    </div>
  );
}

/** A condition as rows of 'step is value'. What rows cannot say is edited as a formula. */
export function ConditionField({ empty, ...props }: ExpressionProps & { empty: string }): ReactElement {
  const { label, value = '', onValue, error, before } = props;
  const { written: product } = useEditor();
  const [conditions, keep] = useReading<Conditions | null>(
    value,
    () => readConditions(product, value),
    (own) => (own ? writeConditions(own) : ''),
  );
  const [asFormula, setAsFormula] = useState(conditions === null);
  const rows = asFormula ? null : conditions;
  const subjects: Choice[] = [
    ...stepChoices(nameableSteps(product, before)),
    ...(hasArea(product, before) ? [[AREA, words.area] as Choice] : []),
  ];
  const [[firstSubject] = []] = subjects;
  const change = (changes: Partial<Conditions>): void =>
    onValue(keep({ join: 'AND', clauses: [], ...rows, ...changes }));

  const unfinished = rows?.clauses.some((clause) =>
    'codes' in clause ? clause.codes.length === 0 : !/^\d/.test(clause.number),
  );
  const problem = unfinished
    ? words.unfinished
    : value.trim()
      ? checkExpression(product, value, 'condition', before)?.cause.nl
      : error;
  return (
    <fieldset className="editor-condition">
      <legend className="field-label">{label}</legend>
      {!rows && <FormulaField {...props} type="condition" hideLabel />}
      {rows && rows.clauses.length > 1 && (
        <Choose
          label={words.join}
          hideLabel
          choices={[
            ['AND', words.all],
            ['OR', words.any],
          ]}
          value={rows.join}
          onValue={(join) => change({ join: join as Conditions['join'] })}
        />
      )}
      {rows?.clauses.map((clause, index) => (
        <ClauseRow
          // biome-ignore lint/suspicious/noArrayIndexKey: a clause has only its place
          key={index}
          clause={clause}
          subjects={subjects}
          onClause={(next) => change({ clauses: rows.clauses.toSpliced(index, 1, ...(next ? [next] : [])) })}
        />
      ))}
      {rows && problem && <p className="field-error">{problem}</p>}
      <div className="row">
        {rows?.clauses.length === 0 && <span className="muted small">{empty}</span>}
        {rows && firstSubject && (
          <Button
            small
            icon={Plus}
            aria-label={words.addTo(label)}
            onClick={() => change({ clauses: [...rows.clauses, clauseOn(product, firstSubject)] })}
          >
            {words.add}
          </Button>
        )}
        {conditions && firstSubject && (
          <Button variant="ghost" small onClick={() => setAsFormula(!asFormula)}>
            {asFormula ? words.asRows : words.asFormula}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

export function ConditionAt({
  path,
  ...field
}: {
  path: Path;
  label: string;
  empty: string;
  before?: number;
}): ReactElement {
  return <ConditionField {...field} {...useValue<string>(path)} />;
}
