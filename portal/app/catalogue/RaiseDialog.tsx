import type { ReactElement } from 'react';
import {
  type CatalogueOverview,
  gridItem,
  PARTS_ITEM,
  productItem,
  raisePrices,
  type Seen,
} from '../../../shared/api/catalogue/admin.ts';
import { raiseCents } from '../../../shared/catalogue/raise.ts';
import { gridTitle } from '../../../shared/pricing/grid.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { Checkbox, Select } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { AmountField } from '../kit/AmountField.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { toast } from '../kit/toast.tsx';
import { useForm } from '../kit/useForm.ts';
import { texts } from './texts.ts';

const words = texts.raise;
const EXAMPLE_CENTS = 99_300;

/** What one tick raises. */
export interface Book {
  key: string;
  title: string;
  hint?: string;
  items: Seen;
  /** The product, for its amounts. */
  amounts?: Seen[number];
}

export function booksOf({ products, grids, parts }: CatalogueOverview): Book[] {
  const seen = ({ name, revision }: (typeof grids)[number]): Seen[number] => ({ item: gridItem(name), revision });
  return [
    ...products.map(({ slug, title, revision, grids: names }): Book => {
      const own = grids.filter(({ name }) => names.includes(name));
      const others = [...new Set(own.flatMap(({ used_by }) => used_by))].filter((other) => other !== title);
      const item = productItem(slug);
      const hint = others.length > 0 ? words.shared(others) : undefined;
      return { key: item, title, hint, items: own.map(seen), amounts: { item, revision } };
    }),
    ...grids
      .filter(({ used_by }) => used_by.length === 0)
      .map((grid) => ({ key: gridItem(grid.name), title: words.unused(gridTitle(grid.name)), items: [seen(grid)] })),
    ...(parts.count > 0
      ? [{ key: PARTS_ITEM, title: words.parts, items: [{ item: PARTS_ITEM, revision: parts.revision }] }]
      : []),
  ];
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
  const form = useForm({
    initial: { basis_points: null as number | null, whole_euros: false, amounts: true, skipped: [] as string[] },
    validate: ({ basis_points }) => ({ basis_points: basis_points === null && texts.required }),
    async submit({ basis_points, whole_euros, amounts, skipped }): Promise<void> {
      const chosen = books.filter(({ key }) => !skipped.includes(key));
      const items = chosen.flatMap((book) => [...book.items, ...(amounts && book.amounts ? [book.amounts] : [])]);
      await api(raisePrices, { items, basis_points: basis_points ?? 0, whole_euros });
      toast.success(texts.inDraft);
      onDone?.();
      onClose();
    },
  });
  const { basis_points, whole_euros, skipped } = form.values;
  const example = basis_points && formatEuro(raiseCents(EXAMPLE_CENTS, { basis_points, whole_euros }));
  return (
    <FormDialog title={words.button} form={form} submitLabel={words.submit} onClose={onClose}>
      <AmountField
        label={words.percent}
        hint={example ? words.example(formatEuro(EXAMPLE_CENTS), example) : words.percentHint}
        unit="%"
        negative
        {...form.field('basis_points')}
      />
      {books.some(({ key }) => key !== PARTS_ITEM) && (
        <Select
          label={words.rounding}
          value={whole_euros ? 'euros' : 'cents'}
          onValue={(to) => form.set({ whole_euros: to === 'euros' })}
        >
          <option value="cents">{words.cents}</option>
          <option value="euros">{words.euros}</option>
        </Select>
      )}
      {books.length > 1 && (
        <fieldset>
          <legend className="field-label">{words.what}</legend>
          {books.map(({ key, title, hint }) => (
            <Checkbox
              key={key}
              label={title}
              hint={hint}
              checked={!skipped.includes(key)}
              onValue={(on) => form.set({ skipped: on ? skipped.filter((other) => other !== key) : [...skipped, key] })}
            />
          ))}
        </fieldset>
      )}
      {books.some(({ amounts }) => amounts) && <Checkbox label={words.amounts} {...form.check('amounts')} />}
    </FormDialog>
  );
}
