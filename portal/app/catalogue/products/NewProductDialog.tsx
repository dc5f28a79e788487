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
import type { Step } from '../../../../shared/engine/product.ts';
import { Select, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { navigate } from '../../core/router.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { itemLink } from '../links.ts';
import { texts as common } from '../texts.ts';
import { VatSelect } from '../VatSelect.tsx';
import { texts } from './texts.ts';

const size = (title: string): Step => ({
  code: title.toLowerCase(),
  title,
  type: '1',
  unit: 'mm',
  min: 400,
  max: 3000,
});

export function NewProductDialog({
  overview,
  onClose,
}: {
  overview: CatalogueOverview;
  onClose(): void;
}): ReactElement {
  const { products, changes } = overview;
  const form = useForm({
    initial: { title: '', copy: '', vat: null as boolean | null },
    validate: ({ title, copy, vat }) => ({
      title: !title.trim() && common.required,
      vat: !copy && vat === null && common.vat.required,
    }),
    async submit({ title, copy, vat }): Promise<void> {
      // A product that the draft removes is still live, and dealers' discounts hang on its slug.
      const taken = [
        PART,
        ...products.map(({ slug }) => slug),
        ...changes.map(({ item }) => item.replace(productItem(''), '')),
      ];
      const slug = codeFor(title, taken, '-');
      const base = copy
        ? (await api(getDraftProduct, { slug: copy })).product
        : { prices_include_vat: vat === true, features: [size(texts.width), size(texts.height)], price: [] };
      await api(saveDraftProduct, {
        slug,
        revision: ABSENT,
        product: { ...base, slug, title, isp_code: slug.toUpperCase() },
      });
      navigate(itemLink(productItem(slug), ['features']));
    },
  });
  const { copy, vat } = form.values;
  return (
    <FormDialog title={texts.add} form={form} submitLabel={texts.create} onClose={onClose}>
      <TextField label={texts.name} maxLength={200} {...form.field('title')} />
      {products.length > 0 && (
        <Select label={texts.basis} hint={copy && texts.copyHint} {...form.field('copy')}>
          <option value="">{texts.blank}</option>
          {products.map(({ slug, title }) => (
            <option key={slug} value={slug}>
              {texts.copyOf(title)}
            </option>
          ))}
        </Select>
      )}
      {!copy && <VatSelect error={form.errors.vat} value={vat} onValue={(to) => form.set({ vat: to })} />}
    </FormDialog>
  );
}
