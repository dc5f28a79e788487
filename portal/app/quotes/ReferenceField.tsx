import { Check, Pencil } from 'lucide';
import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { MAX_REFERENCE } from '../../../shared/api/limits.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Field } from '../../../widget/ui/Field.tsx';
import { productTexts as texts } from './texts.ts';

interface ReferenceFieldProps {
  value: string;
  error: ReactNode;
  onValue(value: string): void;
  /** Editing has ended. */
  onDone(): void;
}

/** Reads as text until it is tapped, or its button is. What is typed is passed on at once, so leaving loses nothing. */
export function ReferenceField({ value, error, onValue, onDone }: ReferenceFieldProps): ReactElement {
  const [editing, setEditing] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  function finish(): void {
    if (editing) onDone();
    setEditing(false);
  }
  function edit(): void {
    input.current?.focus();
    setEditing(true);
  }
  return (
    <Field label={texts.reference} error={error}>
      {(control) => (
        <div className="quote-reference" data-editing={editing || !value}>
          <input
            {...control}
            ref={input}
            className="input"
            maxLength={MAX_REFERENCE}
            autoComplete="off"
            enterKeyHint="done"
            value={value}
            onChange={({ currentTarget }) => {
              setEditing(true);
              onValue(currentTarget.value);
            }}
            onFocus={() => setEditing(true)}
            onBlur={finish}
            onKeyDown={({ key }) => key === 'Enter' && (editing ? finish() : edit())}
          />
          <Button
            variant="ghost"
            small
            icon={editing ? Check : Pencil}
            label={editing ? texts.done : texts.rename}
            // The keyboard has Enter, and a blur before the click would turn 'done' into 'edit'.
            tabIndex={-1}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => (editing ? input.current?.blur() : edit())}
          />
        </div>
      )}
    </Field>
  );
}
