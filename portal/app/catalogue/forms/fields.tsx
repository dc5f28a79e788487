import type { Term } from '../../../../shared/catalogue/forms/terms.ts';
import { searchFor } from '../../../../shared/text/search.ts';
import { SearchField } from '../../kit/SearchField.tsx';
import '../catalogue.css';
import { Trash2 } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import { uploadCatalogueImage } from '../../../../shared/api/catalogue/admin.ts';
import { MAX_IMAGE_MEGABYTES } from '../../../../shared/api/quotes/photos.ts';
import { isError, type Path } from '../../../../shared/catalogue/fault.ts';
import { valueAt } from '../../../../shared/catalogue/rename.ts';
import { optionsOf, type Step } from '../../../../shared/engine/product.ts';
import { parseDecimal } from '../../../../shared/pricing/amount-input.ts';
import type { Product } from '../../../../shared/pricing/catalogue.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Checkbox, type FieldProps, Select, TextArea, TextField } from '../../../../widget/ui/Field.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import { texts as common } from '../texts.ts';
import { faultsUnder, useEditing, useReading } from './editing.ts';
import './forms.css';
import { texts } from './texts.ts';

// The kit's controls, each tied to a path in what is edited and showing the fault at that path.

type At = FieldProps & { path: Path };

export function useValue<T>(path: Path): { value: T | undefined; error?: string; onValue(value: T | undefined): void } {
  const { document, faults, set } = useEditing();
  return {
    value: valueAt(document, path) as T | undefined,
    error: faultsUnder(faults, path).find(isError)?.cause.nl,
    onValue: (value) => set(path, value === '' ? undefined : value),
  };
}

export function TextAt({ path, long, ...field }: At & { long?: boolean }): ReactElement {
  const { value = '', ...bound } = useValue<string>(path);
  const Control = long ? TextArea : TextField;
  return <Control {...field} {...bound} value={value} />;
}

interface NumberProps extends At {
  unit?: string;
  /** Emptying it leaves the key, where that says what kind of rule this is. */
  keepKey?: boolean;
}

/** What cannot be read is stored as typed, so that the check names it and it cannot be published. */
export function NumberAt({ path, keepKey, ...field }: NumberProps): ReactElement {
  const { set } = useEditing();
  const { value = '', error, onValue } = useValue<number | string>(path);
  const toStored = (text: string): number | string => {
    const decimal = parseDecimal(text);
    return decimal === null ? text.trim() : Number(decimal);
  };
  const shown = (): string => (typeof value === 'number' ? String(value).replace('.', ',') : value);
  const [text, keep] = useReading(String(value), shown, (typed) => String(toStored(typed)));
  function type(typed: string): void {
    keep(typed);
    if (keepKey) set(path, toStored(typed));
    else onValue(toStored(typed));
  }
  return <TextField {...field} autoComplete="off" error={error} value={text} onValue={type} />;
}

export function FlagAt({ path, ...field }: At): ReactElement {
  const { value, onValue } = useValue<boolean>(path);
  return <Checkbox {...field} checked={value === true} onValue={(on) => onValue(on || undefined)} />;
}

export type Choice = [value: string, title: string, group?: string];

export const termChoices = (terms: Term[]): Choice[] =>
  terms.map(({ source, title, kind }) => [source, title, texts.groups[kind]]);

export const stepChoices = (steps: Step[]): Choice[] => steps.map(({ code, title }) => [code, title || code]);
export const isNumberStep = ({ type, text }: Step): boolean => type === '1' && !text;

/** The steps that give millimetres: numbers, and choices whose codes are numbers. */
export function sizeSteps(product: Product): Step[] {
  const numeric = (step: Step): boolean =>
    step.type === '2' && optionsOf(product, step).every(({ code }) => /^\d+$/.test(code));
  return product.features.filter((step) => isNumberStep(step) || numeric(step));
}

interface ChoiceProps extends FieldProps {
  choices: Choice[];
  /** The title of 'no value', where that is allowed. */
  empty?: string;
}

/** A value that is no longer among the choices stays in view, marked. */
export function Choose({
  choices,
  empty,
  value = '',
  ...field
}: ChoiceProps & { value?: string; onValue(value: string): void }): ReactElement {
  const lost = value !== '' && !choices.some(([known]) => known === value);
  const distinct = [...new Map(choices.map((choice) => [choice[0], choice])).values()];
  const within = (wanted?: string): ReactNode =>
    distinct.map(
      ([known, title, group]) =>
        group === wanted && (
          <option key={known} value={known}>
            {title}
          </option>
        ),
    );
  return (
    <Select {...field} value={value}>
      {(empty || value === '') && (
        <option value="" disabled={!empty}>
          {empty ?? common.choose}
        </option>
      )}
      {lost && <option value={value}>{texts.missing(value)}</option>}
      {within(undefined)}
      {[...new Set(distinct.flatMap(([, , group]) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {within(group)}
        </optgroup>
      ))}
    </Select>
  );
}

export function ChooseAt({ path, ...field }: ChoiceProps & At): ReactElement {
  return <Choose {...field} {...useValue<string>(path)} />;
}

/** Past this many, they can be searched and ticked together. */
const FEW_TICKS = 20;

export function Ticks({
  label,
  hideLabel,
  hint,
  error,
  choices,
  value = [],
  onValue,
}: FieldProps & { choices: Choice[]; value?: string[]; onValue(value: string[]): void }): ReactElement {
  const [search, setSearch] = useState('');
  const all = new Map(choices.map(([key, title]) => [key, title]));
  for (const ticked of value) if (!all.has(ticked)) all.set(ticked, texts.missing(ticked));
  const isFound = searchFor(search);
  // A long list scrolls, so what was ticked when it opened stands first.
  const [first] = useState(() => new Set(all.size > FEW_TICKS ? value : []));
  const found = [...all].filter(([key, title]) => isFound(`${key}`, title));
  const shown = new Map(found.sort(([a], [b]) => Number(first.has(b)) - Number(first.has(a))));
  return (
    <fieldset className="editor-ticks">
      <legend className={hideLabel ? 'sr-only' : 'field-label'}>{label}</legend>
      {all.size > FEW_TICKS && (
        <div className="row">
          <SearchField label={texts.ticks.search} delay={100} value={search} onValue={setSearch} />
          <Button small onClick={() => onValue([...new Set([...value, ...shown.keys()])])}>
            {texts.ticks.all(shown.size)}
          </Button>
          <Button small onClick={() => onValue(value.filter((key) => !shown.has(key)))}>
            {texts.ticks.none}
          </Button>
        </div>
      )}
      <div className="editor-boxes">
        {[...shown].map(([key, title]) => (
          <Checkbox
            key={key}
            label={title}
            checked={value.includes(key)}
            onValue={(on) => onValue(on ? [...value, key] : value.filter((other) => other !== key))}
          />
        ))}
      </div>
      {(error || hint) && <p className={error ? 'field-error' : 'field-hint'}>{error || hint}</p>}
    </fieldset>
  );
}

interface NameProps extends FieldProps {
  value: string;
  /** The names of its siblings, where it must be unique. */
  taken?: string[];
  /** It stands in expressions. */
  code?: boolean;
  /** Leaving it unchanged is an answer too. */
  confirms?: boolean;
  onRename(name: string): void;
}

/** A name that others refer to. It changes when the field is left: halfway through typing it could be another's. */
export function NameField({ value, taken = [], code, confirms, onRename, error, ...field }: NameProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const name = (typed ?? value).trim();
  const twice = taken.some((other) => other !== value && String(other).toLowerCase() === name.toLowerCase());
  const problem =
    typed !== null && (!name ? common.required : twice ? texts.taken : code && /[()'"]/.test(name) && texts.noQuotes);
  function commit(): void {
    if (problem) return;
    if (name !== value || confirms) onRename(name);
    setTyped(null);
  }
  return (
    <TextField
      {...field}
      maxLength={100}
      value={typed ?? value}
      error={problem || error}
      onValue={setTyped}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        commit();
      }}
    />
  );
}

export function ImageAt({ path, ...field }: At): ReactElement {
  const { value, error, onValue } = useValue<string>(path);
  if (!value) {
    return (
      <FilePicker
        {...field}
        accept="image/png,image/jpeg,image/webp,image/svg+xml"
        maxMegabytes={MAX_IMAGE_MEGABYTES}
        onFile={async (file, api) => onValue((await api(uploadCatalogueImage, { file })).address)}
      />
    );
  }
  return (
    <div className="field">
      <span className="field-label">{field.label}</span>
      <div className="editor-image row">
        <img src={value} alt="" />
        <Button small icon={Trash2} onClick={() => onValue(undefined)}>
          {texts.removeImage}
        </Button>
      </div>
      {error && <p className="field-error">{error}</p>}
    </div>
  );
}

/** Settings that few need. They fold out by themselves when one of `paths` has a fault. */
export function More({
  paths,
  open: start = false,
  children,
}: {
  paths: Path[];
  open?: boolean;
  children: ReactNode;
}): ReactElement {
  const { faults } = useEditing();
  const [open, setOpen] = useState(start);
  const wrong = paths.some((path) => faultsUnder(faults, path).length > 0);
  return (
    <details className="editor-more" open={open || wrong} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{texts.more}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
