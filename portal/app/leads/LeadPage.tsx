import { Package } from 'lucide';
import { type ReactElement, useRef } from 'react';
import { type CustomerFields, customerName } from '../../../shared/api/customers/customers.ts';
import { getLead, type Lead, updateLead } from '../../../shared/api/leads/leads.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { only } from '../../../shared/api/values.ts';
import { cleanText } from '../../../shared/text/clean.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { TextArea } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import type { PageProps } from '../core/page.ts';
import { useMayEnter } from '../core/user.ts';
import { CustomerInputs } from '../customers/CustomerInputs.tsx';
import { UndeliveredMails } from '../customers/UndeliveredMails.tsx';
import { Card } from '../kit/Card.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { Facts } from '../kit/Facts.tsx';
import { HeldChanges } from '../kit/HeldChanges.tsx';
import { LinesTable } from '../kit/LinesTable.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { SaveIndicator } from '../kit/SaveIndicator.tsx';
import { Slot } from '../kit/Slot.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { billRows, Totals } from '../kit/Totals.tsx';
import { useAutosave } from '../kit/useAutosave.ts';
import { useQuery } from '../kit/useQuery.ts';
import { useCatchUp } from '../kit/useReturn.ts';
import { LeadPhoto } from './LeadPhoto.tsx';
import { contactFacts, PdfButton, sourceOf } from './lead-parts.tsx';
import { StatusSelect } from './StatusSelect.tsx';
import { texts } from './texts.ts';
import './lead.css';

const SAVE_MS = 500;

declare module '../core/extensions.ts' {
  interface Slots {
    'lead.actions': { leadId: number; before(): Promise<boolean> };
  }
}

export default function LeadPage({ params }: PageProps): ReactElement {
  const query = useQuery(getLead, { id: Number(params.id) || 0 });
  return (
    <Loaded query={query} lines={10}>
      {(lead) => <LeadView lead={lead} onChange={query.set} />}
    </Loaded>
  );
}

function PickedUp({ lead }: { lead: Lead }): ReactElement {
  const quotes = useMayEnter('quotes') ? lead.quotes : [];
  return (
    <Notice tone="success">
      <div className="row">
        <strong>{texts.pickedUp}</strong>
        {quotes.map(({ id, number, status }) => (
          <a key={id} href={`/offerte/${id}`}>
            {texts.quote(number)} ({status})
          </a>
        ))}
      </div>
    </Notice>
  );
}

function Products({ lead }: { lead: Lead }): ReactElement {
  if (lead.order_items.length === 0) {
    return (
      <Card flush>
        <EmptyState icon={Package} title={texts.noProducts} text={texts.noProductsText} />
      </Card>
    );
  }
  return (
    <Card title={texts.products} subtitle={texts.pricesOfTheDay} flush>
      <LinesTable lines={lead.order_items} cents={(line) => line.consumer_cents} />
    </Card>
  );
}

function valuesOf({
  customer: { id: _, ...customer },
  comment,
  note,
}: Lead): CustomerFields & Pick<Lead, 'comment' | 'note'> {
  return { ...customer, comment, note };
}

function LeadView({ lead, onChange }: { lead: Lead; onChange(lead: Lead): void }): ReactElement {
  const autosave = useAutosave(`lead:${lead.id}`, {
    initial: valuesOf(lead),
    delay: SAVE_MS,
    save: (changes, { base, keepalive }) => api(updateLead, { id: lead.id, ...changes, base }, { keepalive }),
  });
  const latest = useRef(lead);
  latest.current = lead;
  async function reload(): Promise<void> {
    const fresh = await autosave.enqueue(() => api(getLead, { id: lead.id }));
    const [theirs, typed] = [valuesOf(fresh), autosave.$values.get()];
    // The server trims, and the space that ends half a sentence must stay.
    autosave.accept(only(theirs, (name) => theirs[name] !== cleanText(typed[name] ?? '')));
    // A status that was chosen meanwhile is newer.
    if (latest.current === lead) onChange(fresh);
  }
  useCatchUp(reload);
  return (
    <>
      <PageHeader
        title={texts.lead}
        subtitle={[`#${lead.number}`, customerName(autosave.values)].filter(Boolean).join(' · ')}
        badge={<StatusBadge status={lead.status} />}
        back={{ href: '/leads', label: texts.leads }}
      >
        <PdfButton lead={lead} />
        <Slot name="lead.actions" props={{ leadId: lead.id, before: autosave.flush }} />
      </PageHeader>
      <HeldChanges autosave={autosave} />
      <UndeliveredMails path={`/lead/${lead.id}`} onChanged={reload} />
      {(lead.status === 'Offerte' || lead.quotes.length > 0) && <PickedUp lead={lead} />}
      <div className="split lead">
        <div className="sticky">
          <Card title={texts.request}>
            <StatusSelect lead={lead} onSaved={(status) => onChange({ ...lead, status })} />
            <Facts
              facts={[
                ...contactFacts(autosave.values),
                [texts.date, formatDateTime(lead.created_at)],
                [texts.via, sourceOf(lead)],
                [texts.consent, lead.consent_at && formatDateTime(lead.consent_at)],
                [texts.orders, lead.orders.map(({ number }) => number).join('\n')],
              ]}
            />
            {lead.order_items.length > 0 && (
              <>
                <hr />
                <Totals
                  totals={lead.totals}
                  lines={
                    lead.charges.length > 0
                      ? billRows(texts.products, { ...lead, lines: lead.order_items }, 'consumer_cents')
                      : []
                  }
                />
              </>
            )}
          </Card>
        </div>
        <div className="stack">
          <Products lead={lead} />
          <LeadPhoto lead={lead} />
          <Card title={texts.comments}>
            <TextArea label={texts.comment} maxLength={MAX_COMMENT} {...autosave.field('comment')} />
            <TextArea label={texts.note} hint={texts.noteHint} maxLength={MAX_COMMENT} {...autosave.field('note')} />
          </Card>
          <Card title={texts.customerDetails}>
            <div className="fields">
              <CustomerInputs field={autosave.field} />
            </div>
          </Card>
          <div className="lead-saving" data-status={autosave.state.status}>
            <SaveIndicator autosave={autosave} />
          </div>
        </div>
      </div>
    </>
  );
}
