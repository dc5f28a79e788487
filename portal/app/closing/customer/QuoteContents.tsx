import type { ReactElement } from 'react';
import type { CustomerQuote, WithdrawalRight } from '../../../../shared/api/closing/customer-quote.ts';
import type { ConsumerLine } from '../../../../shared/api/line.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { isMixed, vatLabel } from '../../../../shared/pricing/vat.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import { Card } from '../../kit/Card.tsx';
import { type Fact, Facts } from '../../kit/Facts.tsx';
import { LineDetails } from '../../kit/LineDetails.tsx';
import { LineName } from '../../kit/LinesTable.tsx';
import { billRows, Totals } from '../../kit/Totals.tsx';
import { customerTexts as texts } from '../texts.ts';

const centsOf = ({ consumer_cents, quantity }: ConsumerLine): number => (consumer_cents ?? 0) * quantity;

function Item({ line, mixed, lapsed = 0 }: { line: ConsumerLine; mixed: boolean; lapsed?: number }): ReactElement {
  const { title, reference, quantity, consumer_cents } = line;
  return (
    <li>
      <div className="closing-line">
        <LineName line={{ ...line, title: [title, reference].filter(Boolean).join(' · ') }} />
        <div>
          <Money cents={centsOf(line)} />
          {quantity > 1 && <p className="muted small">{texts.each(quantity, formatEuro(consumer_cents ?? 0))}</p>}
          {mixed && <p className="muted small">{vatLabel(line.consumer_vat_percent)}</p>}
        </div>
      </div>
      {lapsed > 0 && (
        <p>
          <Badge tone="warning">{lapsed < quantity ? texts.partlyLapsed(lapsed, quantity) : texts.lapsed}</Badge>
        </p>
      )}
      {!line.part && (
        <details className="closing-fold">
          <summary>{texts.choices}</summary>
          <LineDetails line={line} columns={2} />
        </details>
      )}
    </li>
  );
}

function Withdrawal({ title, paragraphs, form }: WithdrawalRight): ReactElement {
  const blanks = form.fields.map((field) => `${field}: …`);
  return (
    <details className="closing-fold">
      <summary>{title}</summary>
      <div className="stack small">
        <p className="pre-line">{paragraphs.join('\n\n')}</p>
        <h3>{form.title}</h3>
        <p className="pre-line">{[...form.lines, blanks.join('\n'), form.footnote].join('\n\n')}</p>
      </div>
    </details>
  );
}

export function QuoteContents({ quote }: { quote: CustomerQuote }): ReactElement {
  const delivery = quote.delivery.map(({ label, value }): Fact => [label, value]);
  const lapsed = new Map(quote.lapsed.map(({ line_id, quantity }) => [line_id, quantity]));
  const reductions = quote.reductions.map(({ reason, cents, consumer_vat_percent }) => ({
    label: texts.reduction,
    note: reason,
    cents: 0 - cents,
    consumer_vat_percent,
  }));
  return (
    <>
      <Card title={quote.order ? texts.ordered : texts.products}>
        <ul className="plain-list closing-lines">
          {quote.lines.map((line) => (
            <Item key={line.id} line={line} mixed={isMixed(quote.totals)} lapsed={lapsed.get(line.id)} />
          ))}
        </ul>
        <div className="customer-totals">
          <Totals
            lines={[...billRows(texts.productsTotal, quote, 'consumer_cents'), ...quote.extras, ...reductions]}
            totals={quote.totals}
          />
        </div>
      </Card>
      <Card title={texts.delivery}>
        <Facts columns={2} facts={[[texts.address, quote.address.join('\n')], ...delivery]} />
        {quote.comment && <Facts columns={2} facts={[[texts.comment, quote.comment]]} />}
        {quote.withdrawal_right && <Withdrawal {...quote.withdrawal_right} />}
        {quote.terms && (
          <details className="closing-fold">
            <summary>{texts.terms}</summary>
            <p className="pre-line small">{quote.terms}</p>
          </details>
        )}
      </Card>
    </>
  );
}
