import type { ReactElement } from 'react';
import { ABSENT, type PartRow, saveDraftPart } from '../../../../shared/api/catalogue/admin.ts';
import { formatDecimal } from '../../../../shared/pricing/amount-input.ts';
import { Checkbox, Select, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { useCatalogueForm } from '../reloading.ts';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

const BLANK = { code: '', name: '', category: '', unit: 'stuk', price: '', net: false, revision: ABSENT };

export function PartDialog({ part, onClose }: { part?: PartRow; onClose(): void }): ReactElement {
  const form = useCatalogueForm<typeof BLANK>(
    {
      initial: part
        ? { ...part, unit: part.per ?? part.unit, price: part.on_request ? texts.onRequest : formatDecimal(part.price) }
        : BLANK,
      async submit(values): Promise<void> {
        await api(saveDraftPart, values);
        toast.success(common.inDraft);
        onClose();
      },
    },
    onClose,
  );
  return (
    <FormDialog title={part ? `${texts.edit}: ${part.code}` : texts.add} form={form} onClose={onClose}>
      {!part && <TextField label={texts.code} {...form.field('code')} />}
      <TextField label={texts.name} {...form.field('name')} />
      <TextField label={texts.category} hint={texts.categoryHint} optional {...form.field('category')} />
      <div className="fields">
        <Select label={texts.unit} {...form.field('unit')}>
          <option value="stuk">{texts.units.stuk}</option>
          <option value="meter">{texts.units.meter}</option>
          <option value="m2">{texts.units.m2}</option>
          {part?.per && part.per !== 'm2' && <option>{part.per}</option>}
        </Select>
        <TextField
          label={texts.priceWithoutVat}
          unit={`€${texts.per(form.values.unit)}`}
          inputMode="decimal"
          {...form.field('price')}
        />
      </div>
      <Checkbox label={texts.net} {...form.check('net')} />
    </FormDialog>
  );
}
