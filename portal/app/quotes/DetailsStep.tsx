import type { ReactElement } from 'react';
import { customerName, NO_CUSTOMER } from '../../../shared/api/customers/customers.ts';
import type { LeadRow } from '../../../shared/api/leads/leads.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { useMayEnter } from '../core/user.ts';
import { CustomerInputs } from '../customers/CustomerInputs.tsx';
import { Card } from '../kit/Card.tsx';
import { DateField } from '../kit/DateField.tsx';
import { Slot } from '../kit/Slot.tsx';
import { LeadPicker } from '../leads/LeadPicker.tsx';
import { PaymentTerms } from './PaymentTerms.tsx';
import { RejectButton } from './RejectButton.tsx';
import { detailTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

export function DetailsStep({ editor }: { editor: Editor }): ReactElement {
  const { quote, form, locked } = editor;
  const { values } = form;
  const hasLeads = useMayEnter('leads');

  /** A quote without a customer takes the lead's; what the adviser has typed is never overwritten. */
  function link(lead_value: number, lead: LeadRow | null): void {
    const given: Record<string, unknown> = { ...lead, postcode: lead?.zipcode, country: lead?.country_code };
    const isBlank = (name: string): boolean => values[name as 'email'] === NO_CUSTOMER[name as 'email'];
    const names = lead && !locked && !customerName(values) ? Object.keys(NO_CUSTOMER).filter(isBlank) : [];
    form.change({ lead_value, ...Object.fromEntries(names.map((name) => [name, given[name]])) });
  }

  return (
    <>
      <Card title={texts.customer}>
        {hasLeads && (
          <LeadPicker
            label={texts.lead}
            value={values.lead_value}
            error={form.errors.lead_value || undefined}
            onValue={link}
          />
        )}
        {quote.lead_comment && (
          <figure className="quote-lead-comment">
            <figcaption className="muted small">{texts.leadComment}</figcaption>
            <blockquote className="pre-line">{quote.lead_comment}</blockquote>
          </figure>
        )}
        <fieldset className="fields" disabled={locked}>
          <CustomerInputs
            required
            field={(name) => ({ ...form.field(name), error: form.errors[name] || editor.errorAt(`customer.${name}`) })}
          />
          <TextArea
            className="span"
            label={texts.comment}
            optional
            hint={texts.commentHint}
            maxLength={MAX_COMMENT}
            {...form.field('comment')}
          />
        </fieldset>
      </Card>
      <PaymentTerms editor={editor} />
      <Card title={texts.followUp} subtitle={texts.followUpHint}>
        <div className="fields">
          <TextField
            label={texts.followUpNote}
            maxLength={MAX_COMMENT}
            autoComplete="off"
            {...form.field('follow_up_note')}
          />
          <DateField
            label={texts.followUpDate}
            min="today"
            {...form.field('follow_up_date')}
            onValue={(day) => form.change({ follow_up_date: day || null })}
          />
        </div>
      </Card>
      <div className="row row-between quote-endings">
        <RejectButton editor={editor} />
        <div className="row row-fill">
          <Slot name="quote.actions" props={{ editor }} />
        </div>
      </div>
    </>
  );
}
