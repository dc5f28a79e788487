import type { ReactElement } from 'react';
import {
  ABSENT,
  type CatalogueOverview,
  getDraftProduct,
  productItem,
  saveDraftProduct,
} from '../../../../shared/api/catalogue/admin.ts';
import { PART } from '../../../../shared/api/line.ts';
import { codeFor } from '../../../../shared/catalogue/rename.ts';
import { TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { navigate } from '../../core/router.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { type Choice, Choose } from '../forms/fields.tsx';
import { itemLink, nameIn } from '../links.ts';
import { texts as common } from '../texts.ts';
import { VatSelect } from '../VatSelect.tsx';
import { TEMPLATES } from './templates.ts';
import { texts } from './texts.ts';

const isTemplate = (start: string): start is keyof typeof TEMPLATES => start in TEMPLATES;

export function NewProductDialog({
  overview,
  onClose,
}: {
  overview: CatalogueOverview;
  onClose(): void;
}): ReactElement {
  const { products, changes } = overview;
  const form = useForm({
    initial: { title: '', start: '', vat: null as boolean | null },
    validate: ({ title, start, vat }) => ({
      title: !title.trim() && common.required,
      start: !start && common.required,
      vat: (!start || isTemplate(start)) && vat === null && common.vat.required,
    }),
    async submit({ title, start, vat }): Promise<void> {
      // A product that the draft removes is still live, and dealers' discounts hang on its slug.
      const taken = [
        PART,
        ...products.map(({ slug }) => slug),
        ...changes.map(({ item }) => item.replace(productItem(''), '')),
      ];
      const slug = codeFor(title, taken, '-');
      const base = isTemplate(start)
        ? { ...TEMPLATES[start], prices_include_vat: vat === true, price: [] }
        : (await api(getDraftProduct, { slug: nameIn(start) })).product;
      await api(saveDraftProduct, {
        slug,
        revision: ABSENT,
        product: { ...base, slug, title, isp_code: slug.toUpperCase() },
      });
      navigate(itemLink(productItem(slug), ['features']));
    },
  });
  const { start, vat } = form.values;
  const copies = !!start && !isTemplate(start);
  const choices = [
    ...Object.entries(texts.templates),
    ...products.map(({ slug, title }): Choice => [productItem(slug), texts.copyOf(title), texts.copies]),
  ];
  return (
    <FormDialog title={texts.add} form={form} submitLabel={texts.create} onClose={onClose}>
      <TextField label={texts.name} maxLength={200} {...form.field('title')} />
      <Choose
        label={texts.basis}
        hint={
          isTemplate(start) ? texts.asks(TEMPLATES[start].features.map(({ title }) => title)) : copies && texts.copyHint
        }
        choices={choices}
        {...form.field('start')}
      />
      {!copies && <VatSelect error={form.errors.vat} value={vat} onValue={(to) => form.set({ vat: to })} />}
    </FormDialog>
  );
}
