import { Check, FileText, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import type { Page } from '../../../shared/api/fields.ts';
import type { QuoteRow } from '../../../shared/api/quotes/quote.ts';
import { listAdvisers, listQuotes, updateQuote } from '../../../shared/api/quotes/quotes.ts';
import { isDecided, QUOTE_STATUSES, quoteNumber, refusalOf } from '../../../shared/quotes/lifecycle.ts';
import { dayOf, formatDate } from '../../../shared/text/dates.ts';
import { fullName } from '../../../shared/text/names.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, Select } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { DateField } from '../kit/DateField.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { Price } from '../kit/Price.tsx';
import { useAction } from '../kit/useAction.ts';
import { useList } from '../kit/useList.ts';
import { useLiveQuery } from '../kit/useLiveQuery.ts';
import { useQuery } from '../kit/useQuery.ts';
import { BookkeepingButton } from './BookkeepingButton.tsx';
import { QuoteStatus } from './QuoteStatus.tsx';
import './quote-list.css';
import { removeConcept } from './remove-concept.ts';
import { listTexts as texts } from './texts.ts';

const DUE = { due: true, per_page: 3, sort_by: 'follow_up_date', sort_order: 'asc' } as const;

function FollowUpDate({ quote }: { quote: QuoteRow }): ReactElement | string {
  const day = quote.follow_up_date;
  const today = dayOf(new Date());
  if (!day || isDecided(quote)) return '';
  if (day > today) return formatDate(day);
  return <Badge tone="warning">{day === today ? texts.today : texts.since(formatDate(day))}</Badge>;
}

function DueCard({ page, onAll, onDone }: { page: Page<QuoteRow>; onAll(): void; onDone(): void }): ReactElement {
  const done = useAction((id: number) => api(updateQuote, { id, follow_up_date: null }).then(onDone));
  const all = page.last_page > 1 && (
    <Button small onClick={onAll}>
      {texts.allDue}
    </Button>
  );
  return (
    <Card flush title={texts.due(page.total)} actions={all}>
      <ul className="plain-list quote-due">
        {page.data.map((quote) => (
          <li key={quote.id}>
            <div>
              <a className="row-link" href={`/offerte/${quote.id}?stap=3`}>
                {quote.customer_name || quoteNumber(quote)}
              </a>
              <p className="muted small">{quote.follow_up_note}</p>
            </div>
            <FollowUpDate quote={quote} />
            <Button small icon={Check} onClick={() => done.run(quote.id)}>
              {texts.followedUp}
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export default function QuotesPage(): ReactElement {
  const list = useList(listQuotes, { filters: ['status', 'user_id', 'date_from', 'date_to', 'due'] });
  const due = useLiveQuery(listQuotes, DUE);
  const advisers = useQuery(listAdvisers, {}).data ?? [];
  const onlyDue = list.filter('due');
  function reload(): void {
    list.reload();
    due.reload();
  }
  const remove = useAction(async (quote: QuoteRow) => (await removeConcept(quote)) && reload());

  const toolbar = (
    <>
      <Select label={texts.status} {...list.filter('status')}>
        <option value="">{texts.allStatuses}</option>
        {QUOTE_STATUSES.map((status) => (
          <option key={status}>{status}</option>
        ))}
      </Select>
      <Select label={texts.adviser} {...list.filter('user_id')}>
        <option value="">{texts.allAdvisers}</option>
        {advisers.map((person) => (
          <option key={person.id} value={person.id}>
            {fullName(person)}
          </option>
        ))}
      </Select>
      <DateField label={texts.from} {...list.filter('date_from')} />
      <DateField label={texts.to} {...list.filter('date_to')} />
      {onlyDue.value && <Checkbox label={texts.onlyDue} checked onValue={() => onlyDue.onValue('')} />}
    </>
  );
  return (
    <>
      <PageHeader title={texts.title}>
        <BookkeepingButton />
      </PageHeader>
      {!!due.data?.total && !onlyDue.value && (
        <DueCard page={due.data} onAll={() => onlyDue.onValue('1')} onDone={reload} />
      )}
      <div className="quote-list">
        <DataTable<QuoteRow>
          label={texts.title}
          list={list}
          search={texts.search}
          toolbar={toolbar}
          rowKey={({ id }) => id}
          href={({ id }) => `/offerte/${id}`}
          empty={{ icon: FileText, title: texts.empty, text: texts.emptyHint }}
          columns={[
            { title: texts.customer, sort: 'customer_name', cell: (quote) => quote.customer_name || texts.noCustomer },
            { title: texts.number, sort: 'number', nowrap: true, cell: quoteNumber },
            { title: texts.date, sort: 'created_at', nowrap: true, cell: (quote) => formatDate(quote.created_at) },
            { title: texts.adviser, minor: true, cell: (quote) => quote.adviser_name },
            { title: texts.status, sort: 'status', cell: (quote) => <QuoteStatus quote={quote} /> },
            { title: texts.followUp, minor: true, nowrap: true, cell: (quote) => <FollowUpDate quote={quote} /> },
            {
              title: texts.total,
              sort: 'total_price',
              align: 'right',
              cell: (quote) => <Price cents={quote.on_request ? null : quote.total_cents} of={quote} />,
            },
          ]}
          actions={(quote) =>
            !refusalOf(quote, 'delete') && (
              <Button
                variant="ghost"
                small
                icon={Trash2}
                label={texts.remove(quoteNumber(quote))}
                onClick={() => remove.run(quote)}
              />
            )
          }
        />
      </div>
    </>
  );
}
