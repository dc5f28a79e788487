import { Download } from 'lucide';
import { type ReactElement, useState } from 'react';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { exportBookkeeping } from '../../../shared/api/payments/bookkeeping.ts';
import { same } from '../../../shared/api/values.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { periodOf } from '../../../shared/text/periods.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select } from '../../../widget/ui/Field.tsx';
import { DateField } from '../kit/DateField.tsx';
import { download } from '../kit/download.ts';
import { FormDialog } from '../kit/Form.tsx';
import { useForm } from '../kit/useForm.ts';
import { bookkeepingTexts as texts } from './texts.ts';

const PERIODS = [
  [texts.lastMonth, 1, 1],
  [texts.thisMonth, 1, 0],
  [texts.lastQuarter, 3, 1],
  [texts.thisQuarter, 3, 0],
  [texts.lastYear, 12, 1],
  [texts.thisYear, 12, 0],
] as const;

function BookkeepingDialog({ onClose }: { onClose(): void }): ReactElement {
  const today = dayOf(new Date());
  const periods = new Map<string, ReturnType<typeof periodOf>>(
    PERIODS.map(([name, months, back]) => [name, periodOf(today, months, back)]),
  );
  const form = useForm({
    initial: periodOf(today, 3, 1),
    validate: ({ date_from, date_to }) => ({ date_from: !date_from && REQUIRED, date_to: !date_to && REQUIRED }),
    submit: (period) => download(exportBookkeeping, period).then(onClose),
  });
  const chosen = [...periods].find(([, period]) => same(period, form.values))?.[0] ?? '';
  return (
    <FormDialog title={texts.title} submitLabel={texts.download} form={form} disposable onClose={onClose}>
      <p className="muted">{texts.intro}</p>
      <div className="fields">
        <Select
          className="span"
          label={texts.period}
          value={chosen}
          onValue={(name) => form.set(periods.get(name) ?? {})}
        >
          {!chosen && <option value="">{texts.own}</option>}
          {PERIODS.map(([name]) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <DateField label={texts.from} {...form.field('date_from')} />
        <DateField label={texts.to} {...form.field('date_to')} />
      </div>
    </FormDialog>
  );
}

export function BookkeepingButton(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Download} onClick={() => setOpen(true)}>
        {texts.title}
      </Button>
      {open && <BookkeepingDialog onClose={() => setOpen(false)} />}
    </>
  );
}
