import { type ReactElement, useRef } from 'react';
import { AREA, literal } from '../../../../shared/catalogue/conditions.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import { checkExpression } from '../../../../shared/engine/check-expression.ts';
import { optionsOf, type Step } from '../../../../shared/engine/product.ts';
import type { Product } from '../../../../shared/pricing/catalogue.ts';
import { Select, TextArea } from '../../../../widget/ui/Field.tsx';
import { useEditor } from './editor.ts';
import { isNumberStep, useValue } from './fields.tsx';
import { texts } from './texts.ts';

const words = texts.conditions;

export interface ExpressionProps {
  label: string;
  value?: string;
  onValue(source: string): void;
  error?: string;
  /** The index of the step that it belongs to, which may name only earlier ones. */
  before?: number;
}

export function nameableSteps(product: Product, before?: number): Step[] {
  return product.features.slice(0, before).filter(({ text }) => !text);
}

export function hasArea(product: Product, before?: number): boolean {
  return checkExpression(product, AREA, 'number', before) === null;
}

/** An expression as text, checked at each keystroke, with a list from which steps and options are inserted. */
export function FormulaField({
  label,
  hideLabel,
  hint,
  value = '',
  onValue,
  error,
  before,
  type,
}: ExpressionProps & { type: 'condition' | 'number'; hideLabel?: boolean; hint?: string }): ReactElement {
  const { written: product } = useEditor();
  const input = useRef<HTMLTextAreaElement>(null);
  const fault = value.trim() ? checkExpression(product, value, type, before) : null;
  function insert(text: string): void {
    const area = input.current;
    if (!area) return;
    area.setRangeText(text, area.selectionStart, area.selectionEnd, 'end');
    onValue(area.value);
    area.focus();
  }
  return (
    <div className="editor-formula">
      <TextArea
        ref={input}
        label={label}
        hideLabel={hideLabel}
        hint={hint ?? (type === 'number' ? words.numberHint : words.conditionHint)}
        error={fault ? words.at(fault.position, fault.cause.nl) : error}
        rows={Math.min(8, Math.ceil((value.length + 1) / 50))}
        spellCheck={false}
        autoCapitalize="off"
        value={value}
        onValue={onValue}
      />
      <Select label={words.insertIn(label)} hideLabel value="" onValue={insert}>
        <option value="">{words.insert}</option>
        {hasArea(product, before) && <option value={AREA}>{words.area}</option>}
        {nameableSteps(product, before).map((step) =>
          isNumberStep(step) ? (
            <option key={step.code} value={`fd(${step.code})`}>
              {step.title}
            </option>
          ) : (
            <optgroup key={step.code} label={step.title}>
              {optionsOf(product, step).map(({ code, title }) => (
                <option key={code} value={`cfd(${step.code}) == ${literal(code)}`}>
                  {title}
                </option>
              ))}
            </optgroup>
          ),
        )}
      </Select>
    </div>
  );
}

export function FormulaAt({
  path,
  ...field
}: {
  path: Path;
  label: string;
  hint?: string;
  before?: number;
}): ReactElement {
  return <FormulaField type="number" {...field} {...useValue<string>(path)} />;
}
