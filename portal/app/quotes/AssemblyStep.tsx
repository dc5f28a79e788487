import { type ReactElement, useState } from 'react';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { SELF_ASSEMBLY } from '../../../shared/api/quotes/quote.ts';
import { tooEarlyFor } from '../../../shared/orders/lead-time.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { fullName } from '../../../shared/text/names.ts';
import { Checkbox, Select, TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Card } from '../kit/Card.tsx';
import { DateField } from '../kit/DateField.tsx';
import { dated } from '../kit/dated.tsx';
import { useHold } from '../kit/holds.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { Photos } from '../kit/photos/Photos.tsx';
import { ChargeFields } from './ChargeFields.tsx';
import { Intake } from './Intake.tsx';
import { AMOUNT_DELAY_MS } from './PriceLines.tsx';
import { assemblyTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

function PartnerField({ editor: { form, locked, errorAt, partners: query } }: { editor: Editor }): ReactElement {
  const { user_id } = form.values;
  return (
    <Loaded query={query} lines={2} inline>
      {(partners) => (
        <Select
          label={texts.partner}
          disabled={locked}
          value={user_id ?? ''}
          hint={partners.length === 0 && texts.noPartners}
          error={form.errors.user_id || errorAt('assembly.user_id')}
          onValue={(value) => form.change({ user_id: Number(value) })}
        >
          <option value="" disabled>
            {texts.choose}
          </option>
          {partners.map((person) => (
            <option key={person.id} value={person.id}>
              {fullName(person)}
            </option>
          ))}
          {user_id !== null && user_id > 0 && !partners.some(({ id }) => id === user_id) && (
            <option value={user_id}>{texts.gone}</option>
          )}
          <option value={SELF_ASSEMBLY}>{texts.self}</option>
        </Select>
      )}
    </Loaded>
  );
}

function DesiredDate({ editor: { form, quote, locked } }: { editor: Editor }): ReactElement {
  const day = form.values.desired_installation_date;
  const [emptied, setEmptied] = useState(false);
  const late = !locked && tooEarlyFor(day, quote.order_items, dayOf(new Date()));
  const onDay = day !== null || emptied;
  const choice = useHold<HTMLInputElement>('field', emptied);

  function choose(date: string | null): void {
    setEmptied(false);
    form.change({ desired_installation_date: date, ...(!date && { desired_installation_comment: '' }) });
  }
  function type(date: string): void {
    setEmptied(date === '');
    form.change({ desired_installation_date: date || null });
  }
  return (
    <>
      <div className="quote-options" role="radiogroup" aria-label={texts.date}>
        <Checkbox type="radio" name="desired" label={texts.asap} checked={!onDay} onValue={() => choose(null)} />
        <Checkbox
          type="radio"
          name="desired"
          ref={choice}
          label={texts.from}
          checked={onDay}
          onValue={() => choose(dayOf(new Date()))}
        />
      </div>
      {onDay && (
        <div className="fields">
          <DateField
            label={texts.day}
            min="today"
            required
            value={day}
            error={emptied ? REQUIRED : form.errors.desired_installation_date}
            onValue={type}
          />
          <TextField label={texts.dateNote} optional maxLength={500} {...form.field('desired_installation_comment')} />
        </div>
      )}
      {late && <Notice tone="warning">{dated(late)}</Notice>}
    </>
  );
}

export function AssemblyStep({ editor }: { editor: Editor }): ReactElement {
  const { form, locked, errorAt } = editor;
  const { values } = form;
  const assembled = values.user_id !== null && values.user_id !== SELF_ASSEMBLY;
  return (
    <>
      <Card title={texts.title}>
        <PartnerField editor={editor} />
        {assembled && (
          <>
            <fieldset className="quote-charge" disabled={locked}>
              <TextField
                label={texts.assemblyTitle}
                placeholder={texts.title}
                maxLength={200}
                value={values.title}
                onValue={(title) => form.change({ title }, AMOUNT_DELAY_MS)}
              />
              <ChargeFields
                editor={editor}
                label={texts.price}
                value={values}
                onChange={(changes) => form.change(changes, AMOUNT_DELAY_MS)}
              />
            </fieldset>
            <Photos
              label={texts.images}
              hint={texts.imagesHint}
              keepFor={`quote:${editor.quote.id}`}
              paths={values.images}
              error={errorAt('assembly.images')}
              onChange={locked ? undefined : (images) => form.change({ images }, 0)}
            />
            <TextArea
              label={texts.instruction}
              optional
              hint={texts.internal}
              maxLength={MAX_COMMENT}
              disabled={locked}
              {...form.field('content')}
            />
          </>
        )}
      </Card>
      {assembled && <Intake editor={editor} />}
      <Card title={texts.date}>
        <fieldset className="stack" disabled={locked}>
          <DesiredDate editor={editor} />
          <hr />
          <Checkbox label={texts.measuring} hint={texts.measuringHint} {...form.check('measuring_pending')} />
        </fieldset>
      </Card>
    </>
  );
}
