import type { ReactElement } from 'react';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { getLead, type LeadRow } from '../../../shared/api/leads/leads.ts';
import { totalOn } from '../../../shared/pricing/bill.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Card } from '../kit/Card.tsx';
import { type Fact, Facts } from '../kit/Facts.tsx';
import { LinesTable } from '../kit/LinesTable.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Price } from '../kit/Price.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { contactFacts, PdfButton, sourceOf } from './lead-parts.tsx';
import { StatusSelect } from './StatusSelect.tsx';
import { texts } from './texts.ts';

interface LeadDialogProps {
  row: LeadRow;
  onChanged(): void;
  onClose(): void;
}

export function LeadDialog({ row, onChanged, onClose }: LeadDialogProps): ReactElement {
  const query = useQuery(getLead, { id: row.id });
  const footer = (
    <>
      <PdfButton lead={row} />
      <LinkButton variant="primary" href={`/lead/${row.id}`}>
        {texts.open}
      </LinkButton>
    </>
  );
  return (
    <Dialog title={texts.leadNumber(row.number)} size="large" onClose={onClose} footer={footer}>
      <Loaded query={query} lines={8} inline>
        {(lead) => (
          <div className="stack">
            <div className="fields">
              <Facts
                facts={[
                  [texts.customer, [customerName(lead), lead.company].filter(Boolean).join('\n')],
                  [texts.address, addressLines(lead.customer).join('\n')],
                  ...contactFacts(lead),
                ]}
              />
              <div className="stack">
                <Facts
                  facts={[
                    [texts.date, formatDateTime(lead.created_at)],
                    [texts.via, sourceOf(lead)],
                    ...lead.charges.map(
                      ({ label, consumer_cents }): Fact => [label, <Price key={label} cents={consumer_cents} />],
                    ),
                    lead.order_items.length > 0 && [
                      texts.amountWithVat,
                      <Price key="amount" cents={totalOn(lead.totals, 'consumer_cents')} />,
                    ],
                  ]}
                />
                <StatusSelect
                  lead={lead}
                  onSaved={(status) => {
                    query.set({ ...lead, status });
                    onChanged();
                  }}
                />
              </div>
            </div>
            <Facts
              facts={[
                [texts.comment, lead.comment],
                [texts.note, lead.note],
              ]}
            />
            {lead.order_items.length > 0 && (
              <Card flush>
                <LinesTable lines={lead.order_items} cents={(line) => line.consumer_cents} foldOut={2} />
              </Card>
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
