import { Plus, X } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import {
  type Calculation,
  isRounding,
  OPERATIONS,
  type Operation,
  readCalculation,
  writeCalculation,
} from '../../../../shared/catalogue/forms/calculation.ts';
import { BLANK } from '../../../../shared/catalogue/forms/terms.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { useEditing, useReading, useTerms } from './editing.ts';
import { type ExpressionProps, FormulaField } from './FormulaField.tsx';
import { Choose, useValue } from './fields.tsx';
import { OperandField } from './OperandField.tsx';
import { texts } from './texts.ts';

const words = texts.calculation;

interface CalculationProps extends ExpressionProps {
  hint?: string;
  /** Its formula may give a text too. */
  anyValue?: boolean;
}

/** A number as rows that are worked out from the top down. What rows cannot say is edited as a formula. */
export function CalculationField({ hint, anyValue, ...props }: CalculationProps): ReactElement {
  const { label, value = '', onValue, error, before } = props;
  const { written } = useEditing();
  const terms = useTerms(before);
  const [calculation, keep] = useReading<Calculation | null>(
    value,
    () => readCalculation(written, terms, value || BLANK),
    (own) => (own && (own.first !== BLANK || own.steps.length > 0) ? writeCalculation(own) : ''),
  );
  const [asFormula, setAsFormula] = useState(calculation === null);
  const rows = asFormula ? null : calculation;
  const steps = rows?.steps ?? [];
  const change = (changes: Partial<Calculation>): void => onValue(keep({ first: BLANK, steps, ...rows, ...changes }));
  return (
    <fieldset className="editor-condition">
      <legend className="field-label">{label}</legend>
      {!rows && <FormulaField {...props} type={anyValue ? 'value' : 'number'} hideLabel />}
      {rows && <OperandField label={label} terms={terms} value={rows.first} onValue={(first) => change({ first })} />}
      {[...steps.entries()].map(([at, { operation, operand = BLANK }]) => (
        <div key={at} className="editor-sum">
          <Choose
            label={words.operation}
            hideLabel
            choices={OPERATIONS.map((one) => [one, words.operations[one]])}
            value={operation}
            onValue={(to) => change({ steps: steps.with(at, { operation: to as Operation, operand }) })}
          />
          {!isRounding(operation) && (
            <OperandField
              label={words.operations[operation]}
              terms={terms}
              value={operand}
              onValue={(to) => change({ steps: steps.with(at, { operation, operand: to }) })}
            />
          )}
          <Button
            variant="ghost"
            small
            icon={X}
            label={words.remove}
            onClick={() => change({ steps: steps.toSpliced(at, 1) })}
          />
        </div>
      ))}
      {rows && (error ? <p className="field-error">{error}</p> : hint && <p className="field-hint">{hint}</p>)}
      <div className="row">
        {rows && (
          <Button
            variant="ghost"
            small
            icon={Plus}
            aria-label={words.addTo(label)}
            onClick={() => change({ steps: [...steps, { operation: '-', operand: BLANK }] })}
          >
            {words.add}
          </Button>
        )}
        {calculation && (
          <Button variant="ghost" small onClick={() => setAsFormula(!asFormula)}>
            {asFormula ? texts.formula.asRows : texts.formula.asFormula}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

export function CalculationAt({
  path,
  ...field
}: Pick<CalculationProps, 'label' | 'hint' | 'before' | 'anyValue'> & { path: Path }): ReactElement {
  return <CalculationField {...field} {...useValue<string>(path)} />;
}
