import type { ReactElement } from 'react';
import { publishDraft, type Seen } from '../../../../shared/api/catalogue/admin.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { Checkbox, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { DateField } from '../../kit/DateField.tsx';
import { FormDialog } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { useCatalogueForm } from '../reloading.ts';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

const BLANK = { later: false, live_on: '', note: '' };
export type Publication = typeof BLANK;

export function PublishDialog({
  items,
  confirmed,
  liveVersion,
  typed = BLANK,
  onClose,
}: {
  items: Seen;
  /** The ids of the review's doubts that the editor has ticked. */
  confirmed: string[];
  liveVersion: number;
  typed?: Publication;
  /** With what was typed, when the changes must be reviewed again first. */
  onClose(typed?: Publication): void;
}): ReactElement {
  const form = useCatalogueForm(
    {
      initial: typed,
      validate: ({ later, live_on }) => ({ live_on: later && !live_on && common.required }),
      async submit({ later, live_on, note }, options): Promise<void> {
        const input = { items, confirmed, live_version: liveVersion, note, live_on: later ? live_on : null };
        const { version } = await api(publishDraft, input, options);
        toast.success(later ? texts.plannedOn(live_on) : texts.published(version));
        onClose();
      },
    },
    onClose,
  );
  const { later } = form.values;
  return (
    <FormDialog
      title={texts.publishTitle(items.length)}
      form={form}
      submitLabel={later ? texts.plan : texts.publish}
      working={common.storing}
      onClose={() => onClose()}
    >
      <p className="muted">{texts.publishText}</p>
      <fieldset>
        <legend className="field-label">{texts.when}</legend>
        <Checkbox
          type="radio"
          name="when"
          label={texts.now}
          checked={!later}
          onValue={() => form.set({ later: false })}
        />
        <Checkbox
          type="radio"
          name="when"
          label={texts.later}
          checked={later}
          onValue={() => form.set({ later: true })}
        />
      </fieldset>
      {later && (
        <DateField
          label={texts.date}
          hint={texts.dateHint}
          min={addDays(dayOf(new Date()), 1)}
          {...form.field('live_on')}
        />
      )}
      <TextField label={texts.note} hint={texts.noteHint} optional maxLength={200} {...form.field('note')} />
    </FormDialog>
  );
}
