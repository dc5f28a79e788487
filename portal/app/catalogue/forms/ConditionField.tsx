import { Plus, X } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import {
  type Clause,
  COMPARISONS,
  type Conditions,
  readConditions,
  writeConditions,
} from '../../../../shared/catalogue/forms/conditions.ts';
import { isLookup, readLookup, textsIn } from '../../../../shared/catalogue/forms/lookups.ts';
import { AREA, BLANK, findTerm, type Term } from '../../../../shared/catalogue/forms/terms.ts';
import { TEST_WORDS, WORDS } from '../../../../shared/catalogue/forms/texts.ts';
import { DELIVERED } from '../../../../shared/catalogue/forms/totals.ts';
import { checkExpression } from '../../../../shared/engine/check-expression.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { useEditing, useReading, useTerms } from './editing.ts';
import { type ExpressionProps, FormulaField } from './FormulaField.tsx';
import { type Choice, Choose, Ticks, termChoices, useValue } from './fields.tsx';
import { LookupFields } from './LookupFields.tsx';
import { blankLookup, OperandField } from './OperandField.tsx';
import { texts } from './texts.ts';

const words = texts.conditions;

function clauseOn(terms: Term[], subject: string): Clause {
  if (findTerm(terms, subject)?.type === 'number')
    return { subject, test: subject === AREA ? '<=' : '>=', operand: BLANK };
  return { subject, test: 'in', codes: subject === DELIVERED.source ? [subject] : [] };
}

function ClauseRow({
  clause,
  terms,
  onClause,
}: {
  clause: Clause;
  terms: Term[];
  onClause(clause: Clause | null): void;
}): ReactElement {
  const { written } = useEditing();
  const term = findTerm(terms, clause.subject);
  const cell = isLookup(clause.subject) ? readLookup(written, terms, clause.subject) : null;
  const tests = 'codes' in clause ? (['in', 'out'] as const) : COMPARISONS;
  const values: Choice[] = cell ? textsIn(written, cell).map((text) => [text, text]) : (term?.values ?? []);
  const skipped = 'codes' in clause && clause.codes.includes('NVT') && !values.some(([code]) => code === 'NVT');
  return (
    <div className="editor-clause">
      <Choose
        label={words.subject}
        hideLabel
        choices={[...termChoices(terms), [blankLookup(), words.cell]]}
        value={cell ? blankLookup() : clause.subject}
        onValue={(to) => onClause(clauseOn(terms, to))}
      />
      <Choose
        label={words.test}
        hideLabel
        choices={tests.map((test) => [test, TEST_WORDS[test]])}
        value={clause.test}
        onValue={(test) => onClause({ ...clause, test } as Clause)}
      />
      {cell && (
        <LookupFields terms={terms} value={clause.subject} onValue={(subject) => onClause({ ...clause, subject })} />
      )}
      {'operand' in clause ? (
        <OperandField
          label={words.value}
          unit={term?.unit}
          terms={terms}
          value={clause.operand}
          onValue={(operand) => onClause({ ...clause, operand })}
        />
      ) : term === DELIVERED ? (
        <p>{WORDS.delivered}</p>
      ) : (
        <Ticks
          label={term?.title ?? words.value}
          hideLabel
          choices={skipped ? [...values, ['NVT', WORDS.notApplicable]] : values}
          value={clause.codes}
          onValue={(codes) => onClause({ ...clause, codes })}
        />
      )}
      <Button variant="ghost" small icon={X} label={words.remove} onClick={() => onClause(null)} />
    </div>
  );
}

/** A condition as rows of 'step is value'. What rows cannot say is edited as a formula. */
export function ConditionField({ empty, ...props }: ExpressionProps & { empty: string }): ReactElement {
  const { label, value = '', onValue, error, before } = props;
  const { written, place } = useEditing();
  const terms = useTerms(before);
  const [conditions, keep] = useReading<Conditions | null>(
    value,
    () => readConditions(written, value, terms),
    (own) => (own ? writeConditions(own) : ''),
  );
  const [asFormula, setAsFormula] = useState(conditions === null);
  const rows = asFormula ? null : conditions;
  const [first] = terms;
  const change = (changes: Partial<Conditions>): void =>
    onValue(keep({ join: 'AND', clauses: [], ...rows, ...changes }));

  const unfinished = rows?.clauses.some((clause) =>
    'codes' in clause ? clause.codes.length === 0 : clause.operand.includes(BLANK),
  );
  const problem = unfinished
    ? words.unfinished
    : value.trim()
      ? checkExpression(written, value, 'condition', { before, ...place })?.cause.nl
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
          terms={terms}
          onClause={(next) => change({ clauses: rows.clauses.toSpliced(index, 1, ...(next ? [next] : [])) })}
        />
      ))}
      {rows && problem && <p className="field-error">{problem}</p>}
      <div className="row">
        {rows?.clauses.length === 0 && <span className="muted small">{empty}</span>}
        {rows && first && (
          <Button
            small
            icon={Plus}
            aria-label={words.addTo(label)}
            onClick={() => change({ clauses: [...rows.clauses, clauseOn(terms, first.source)] })}
          >
            {words.add}
          </Button>
        )}
        {conditions && first && (
          <Button variant="ghost" small onClick={() => setAsFormula(!asFormula)}>
            {asFormula ? texts.formula.asRows : texts.formula.asFormula}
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
