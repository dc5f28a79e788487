import { type ReactElement, useEffect, useState } from 'react';
import * as calls from '../../../../shared/api/measuring.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { readSize } from '../../../../shared/engine/size-input.ts';
import { Select, TextField } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { api } from '../../shell/api.ts';
import { signedEuro } from '../signed-euro.ts';
import { measuringTexts as texts } from '../texts.ts';
import { Changes } from './Changes.tsx';

const CHECK_DELAY_MS = 500;

/** What was typed or chosen, with its field: a reopened choice can go again. */
type Typed = Record<string, { text: string; field: calls.MeasureField }>;

function read(typed: Typed): { answers: Answers; errors: Record<string, string> } {
  const [answers, errors]: [Answers, Record<string, string>] = [{}, {}];
  for (const [code, { text, field }] of Object.entries(typed)) {
    const { value, error } = field.options ? { value: text, error: undefined } : readSize(text, field.unit);
    if (value === undefined) errors[code] = error ?? '';
    else answers[code] = value;
  }
  return { answers, errors };
}

interface SizeFieldProps {
  field: calls.MeasureField;
  text: string | undefined;
  error: string | null;
  first: boolean;
  onValue(text: string): void;
}

function SizeField({
  field: { title, unit, value, range, options },
  text,
  first,
  ...control
}: SizeFieldProps): ReactElement {
  const shown = text ?? String(value ?? '');
  if (!options) {
    const hint = range && texts.range(range.min, range.max);
    return (
      <TextField
        label={title}
        unit={unit}
        hint={hint}
        inputMode="numeric"
        autoComplete="off"
        autoFocus={first}
        value={shown}
        {...control}
      />
    );
  }
  const offered = options.some(({ code, enabled }) => enabled && code === shown);
  return (
    <Select label={title} value={offered ? shown : ''} {...control}>
      <option value="" disabled>
        {texts.choose}
      </option>
      {options.map((option) => (
        <option key={option.code} value={option.code} disabled={!option.enabled}>
          {option.title}
        </option>
      ))}
    </Select>
  );
}

interface SizesDialogProps {
  order: calls.Measuring;
  line: calls.MeasuredLine;
  onClose(saved?: calls.Measuring): void;
}

export function SizesDialog({ order: { id, version }, line, onClose }: SizesDialogProps): ReactElement {
  const [typed, setTyped] = useState<Typed>({});
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(setSettled, CHECK_DELAY_MS, typed);
    return () => clearTimeout(timer);
  }, [typed]);
  const named = { id, line_id: line.id };
  const { answers, errors } = read(settled);
  const trial = useQuery(calls.trySizes, { ...named, answers });
  const current = typed === settled && !trial.loading && trial.error === undefined;
  const result = Object.keys(errors).length === 0 ? trial.data?.line : null;

  const form = useForm({
    initial: { quantity: String(line.quantity) },
    async submit({ quantity }, options): Promise<void> {
      setSettled(typed);
      const now = read(typed);
      if (Object.keys(now.errors).length > 0) return;
      // Enter can come before the check of the last digit.
      const tried = current ? result : (await api(calls.trySizes, { ...named, answers: now.answers })).line;
      if (!tried) return;
      const sizes = {
        answers: tried.answers,
        quantity: Number(quantity),
        expected_cents: tried.consumer_cents ?? undefined,
      };
      onClose(await api(calls.correctSizes, { ...named, version, ...sizes }, options));
      toast.success(texts.saved);
    },
  });

  const counts = Array.from({ length: Math.min(line.quantity - 1, 50) }, (_, index) => index + 1);
  return (
    <FormDialog
      title={[line.title, line.reference].filter(Boolean).join(' · ')}
      submitLabel={texts.save}
      form={form}
      onClose={() => onClose()}
    >
      <Loaded query={trial} lines={4} inline>
        {({ fields, problem }) => (
          <>
            <div className="fields">
              {fields.map((field, place) => (
                <SizeField
                  key={field.code}
                  field={field}
                  first={place === 0}
                  text={typed[field.code]?.text}
                  error={errors[field.code] ?? field.error}
                  onValue={(text) => setTyped({ ...typed, [field.code]: { text, field } })}
                />
              ))}
              {counts.length > 0 && (
                <Select label={texts.appliesTo} {...form.field('quantity')}>
                  <option value={line.quantity}>{texts.all(line.quantity)}</option>
                  {counts.map((count) => (
                    <option key={count} value={count}>
                      {texts.some(count, line.quantity)}
                    </option>
                  ))}
                </Select>
              )}
            </div>
            {problem && <Notice tone="danger">{problem}</Notice>}
            <div className="stack measuring-result" role="status" aria-busy={!current}>
              <Changes changes={result?.changes ?? []} />
              <p className="row row-between">
                {texts.perUnit}
                <strong>{result ? signedEuro(result.difference_cents) : '–'}</strong>
              </p>
            </div>
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}
