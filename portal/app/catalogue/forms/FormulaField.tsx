import { type ReactElement, useRef } from 'react';
import { checkExpression } from '../../../../shared/engine/check-expression.ts';
import type { Doubt } from '../../../../shared/engine/link/doubts.ts';
import { quote } from '../../../../shared/engine/link/print.ts';
import type { Wanted } from '../../../../shared/engine/link/scope.ts';
import { Select, TextArea } from '../../../../widget/ui/Field.tsx';
import { useEditing, useTerms } from './editing.ts';
import { texts } from './texts.ts';

const words = texts.formula;

export interface ExpressionProps {
  label: string;
  value?: string;
  onValue(source: string): void;
  error?: string;
  /** The index of the step that it belongs to, which may name only earlier ones. */
  before?: number;
}

/** An expression as text, checked at each keystroke, with a list from which steps and options are inserted. */
export function FormulaField({
  label,
  hideLabel,
  value = '',
  onValue,
  error,
  before,
  type,
}: ExpressionProps & { type: Wanted; hideLabel?: boolean }): ReactElement {
  const { written, place } = useEditing();
  const terms = useTerms(before);
  const input = useRef<HTMLTextAreaElement>(null);
  // `1.100` and `max(14,40, x)` are valid, and seldom mean what they say.
  const doubts: Doubt[] = [];
  const fault = value.trim()
    ? (checkExpression(written, value, type, { before, ...place }, doubts) ?? doubts[0])
    : null;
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
        hint={type === 'condition' ? words.conditionHint : words.numberHint}
        error={fault ? words.at(fault.position, fault.cause.nl) : error}
        rows={Math.min(8, Math.ceil((value.length + 1) / 50))}
        spellCheck={false}
        autoCapitalize="off"
        value={value}
        onValue={onValue}
      />
      <Select label={words.insertIn(label)} hideLabel value="" onValue={insert}>
        <option value="">{words.insert}</option>
        {terms.map(({ source, title, type, values = [] }) =>
          type === 'number' ? (
            <option key={source} value={source}>
              {title}
            </option>
          ) : (
            <optgroup key={source} label={title}>
              {[...new Map(values)].map(([code, name]) => (
                <option key={code} value={source === code ? source : `${source} == ${quote(`${code}`)}`}>
                  {name}
                </option>
              ))}
            </optgroup>
          ),
        )}
      </Select>
    </div>
  );
}
