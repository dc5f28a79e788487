import { type ReactElement, useEffect, useState } from 'react';
import {
  type CatalogueOverview,
  gridItem,
  PARTS_ITEM,
  productItem,
  raisePrices,
  type Seen,
} from '../../../shared/api/catalogue/admin.ts';
import { previewRaise } from '../../../shared/api/catalogue/proof.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { gridTitle } from '../../../shared/pricing/grid.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, Select } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { AmountField } from '../kit/AmountField.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { texts as kitTexts } from '../kit/texts.ts';
import { toast } from '../kit/toast.tsx';
import { useQuery } from '../kit/useQuery.ts';
import './catalogue.css';
import { isOvertaken, useCatalogueForm } from './reloading.ts';
import { Amounts } from './review/Amounts.tsx';
import { texts } from './texts.ts';

const words = texts.raise;
const PAUSE_MS = 300;

type Raise = InputOf<typeof raisePrices>;

/** What one tick raises. */
export interface Book {
  key: string;
  title: string;
  items: Seen;
  /** Of a product: the revision of the whole draft, since it draws on more than its items. */
  revision?: string;
}

export function booksOf({ products, grids, parts, revision: whole }: CatalogueOverview): Book[] {
  const seen = ({ name, revision }: (typeof grids)[number]): Seen[number] => ({ item: gridItem(name), revision });
  return [
    ...products.map(({ slug, title, revision, grids: names }): Book => {
      const item = productItem(slug);
      const own = grids.filter(({ name }) => names.includes(name));
      return { key: item, title, items: [{ item, revision }, ...own.map(seen)], revision: whole };
    }),
    ...grids
      .filter(({ used_by }) => used_by.length === 0)
      .map((grid) => ({ key: gridItem(grid.name), title: words.unused(gridTitle(grid.name)), items: [seen(grid)] })),
    ...(parts.count > 0
      ? [{ key: PARTS_ITEM, title: words.parts, items: [{ item: PARTS_ITEM, revision: parts.revision }] }]
      : []),
  ];
}

/** What the raise does and leaves, after each pause in typing. */
function Preview({ raise, reload }: { raise: Raise; reload(): void }): ReactElement | null {
  const json = JSON.stringify(raise);
  const [asked, setAsked] = useState<Raise | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(JSON.parse(json)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [json]);
  const { data, error, loading } = useQuery(previewRaise, asked);
  if (error !== undefined) {
    const action = isOvertaken(error) && (
      <Button small onClick={reload}>
        {kitTexts.reload}
      </Button>
    );
    return (
      <Notice tone="warning" action={action}>
        {messageOf(error)}
      </Notice>
    );
  }
  if (!data) return null;
  return (
    <div className="review-outcome stack" aria-busy={loading}>
      <div>
        <p className="field-label">{words.count(data.count)}</p>
        {data.count > 0 && <Amounts label={words.count(data.count)} rows={data.examples} />}
      </div>
      {data.notes.length > 0 && (
        <Notice>
          <ul className="catalogue-findings plain-list">
            {data.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
    </div>
  );
}

export function RaiseDialog({
  books,
  onDone,
  onClose,
}: {
  books: Book[];
  onDone?(): void;
  onClose(): void;
}): ReactElement {
  const initial = {
    basis_points: null as number | null,
    rounding: 'cents',
    amounts: true,
    renew_cases: true,
    skipped: [] as string[],
  };
  function raiseOf({ basis_points, rounding, skipped, ...flags }: typeof initial): Raise {
    const chosen = books.filter(({ key }) => !skipped.includes(key));
    return {
      ...flags,
      items: chosen.flatMap(({ items }) => items),
      revision: chosen.find(({ revision }) => revision)?.revision,
      basis_points: basis_points ?? 0,
      whole_euros: rounding !== 'cents',
      whole_amounts: rounding === 'euros',
    };
  }
  function leave(): void {
    onDone?.();
    onClose();
  }
  const form = useCatalogueForm(
    {
      initial,
      validate: ({ basis_points }) => ({ basis_points: basis_points === null && texts.required }),
      async submit(values, options): Promise<void> {
        await api(raisePrices, raiseOf(values), options);
        toast.success(texts.inDraft);
        leave();
      },
    },
    leave,
  );
  const { skipped } = form.values;
  const raise = raiseOf(form.values);
  const hasProducts = books.some(({ revision }) => revision);
  const roundings = Object.entries(words.roundings).filter(([key]) => hasProducts || key !== 'grids');
  return (
    <FormDialog
      title={words.button}
      size={books.length > 1 ? 'large' : undefined}
      form={form}
      submitLabel={words.submit}
      working={texts.storing}
      onClose={onClose}
    >
      <div className="fields">
        <AmountField label={words.percent} hint={words.percentHint} unit="%" negative {...form.field('basis_points')} />
        {books.some(({ key }) => key !== PARTS_ITEM) && (
          <Select
            label={words.rounding}
            hint={hasProducts && raise.whole_amounts ? words.roundingHint : undefined}
            {...form.field('rounding')}
          >
            {roundings.map(([key, label]) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </Select>
        )}
      </div>
      {books.length > 1 && (
        <fieldset>
          <legend className="field-label">{words.what}</legend>
          <div className="catalogue-ticks">
            <Checkbox
              label={<strong>{words.all}</strong>}
              checked={skipped.length === 0}
              onValue={(on) => form.set({ skipped: on ? [] : books.map(({ key }) => key) })}
            />
            {books.map(({ key, title }) => (
              <Checkbox
                key={key}
                label={title}
                checked={!skipped.includes(key)}
                onValue={(on) =>
                  form.set({ skipped: on ? skipped.filter((other) => other !== key) : [...skipped, key] })
                }
              />
            ))}
          </div>
        </fieldset>
      )}
      <div>
        {hasProducts && <Checkbox label={words.amounts} {...form.check('amounts')} />}
        <Checkbox label={words.cases} {...form.check('renew_cases')} />
      </div>
      {raise.basis_points !== 0 && raise.items.length > 0 && !form.offer && <Preview raise={raise} reload={leave} />}
    </FormDialog>
  );
}
