import { CircleCheck, CircleX, Clock, FileText, Mail, PenLine, Phone } from 'lucide';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { ApiError, locate } from '../../../../shared/api/client.ts';
import {
  type CustomerQuote,
  getCustomerPdf,
  getCustomerQuote,
  getCustomerStatement,
  type Seller,
} from '../../../../shared/api/closing/customer-quote.ts';
import { fileUrl } from '../../../../shared/api/files.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { telLink } from '../../../../shared/text/phone.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import type { PageProps } from '../../core/page.ts';
import { Card } from '../../kit/Card.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { Slot } from '../../kit/Slot.tsx';
import { useLiveQuery } from '../../kit/useLiveQuery.ts';
import { customerTexts as texts } from '../texts.ts';
import '../closing.css';
import './customer.css';
import { dated } from '../../kit/dated.tsx';
import { Decision } from './Decision.tsx';
import { QuoteContents } from './QuoteContents.tsx';

function Contact({ seller: { phone, email }, name }: { seller: Seller; name: string }): ReactElement {
  return (
    <Card title={texts.questions} subtitle={[name, phone, email].filter(Boolean).join(' · ')}>
      <div className="row">
        {phone && (
          <LinkButton icon={Phone} href={telLink(phone)}>
            {texts.call}
          </LinkButton>
        )}
        {email && (
          <LinkButton icon={Mail} href={`mailto:${email}`}>
            {texts.mail}
          </LinkButton>
        )}
      </div>
    </Card>
  );
}

interface OutcomeProps {
  icon: typeof Clock;
  title: string;
  good?: boolean;
  children: ReactNode;
}

/** It takes the focus, since it replaces a form at the other end of the page. */
function Outcome({ icon, title, good, children }: OutcomeProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <div className="customer-outcome" data-good={good}>
      <Icon icon={icon} size={40} />
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </div>
  );
}

function Opening({ quote, token, onSign }: { quote: CustomerQuote; token: string; onSign(): void }): ReactElement {
  const pdf = (
    <LinkButton icon={FileText} href={locate(getCustomerPdf.path, { token }).url} target="_blank">
      {quote.status === 'Akkoord' ? texts.confirmation : texts.pdf}
    </LinkButton>
  );
  const { order } = quote;
  const repriced = !!order && order.signed_cents !== quote.totals.total_cents;
  const statement = repriced && (
    <LinkButton icon={FileText} href={locate(getCustomerStatement.path, { token }).url} target="_blank">
      {texts.statement}
    </LinkButton>
  );
  if (order?.stage === 'cancelled') {
    return (
      <Outcome icon={CircleX} title={texts.cancelled}>
        <p className="muted">{texts.cancelledText}</p>
        {pdf}
        {statement}
      </Outcome>
    );
  }
  if (order) {
    return (
      <Outcome icon={CircleCheck} title={texts.thanks} good>
        <p className="muted">
          {dated(texts.accepted(formatDate(quote.decided_at ?? quote.date)))}{' '}
          {quote.measuring_pending && texts.nextMeasuring}
          {order.stage === 'measured' && texts.measured} {repriced && texts.signedFor(formatEuro(order.signed_cents))}
        </p>
        {pdf}
        {statement}
      </Outcome>
    );
  }
  if (quote.status === 'Afgewezen') {
    return (
      <Outcome icon={CircleX} title={texts.declined}>
        <p className="muted">{texts.declinedText}</p>
      </Outcome>
    );
  }
  return (
    <div className="stack customer-opening">
      <div>
        <h1>{texts.title(quote.number)}</h1>
        <p className="customer-total">
          <Money cents={quote.totals.total_cents} /> <span className="muted small">{texts.including}</span>
        </p>
        <p className="muted small">{dated(texts.validUntil(formatDate(quote.valid_until)))}</p>
      </div>
      {quote.intro && <p className="pre-line">{`${texts.greeting(quote.customer_name)}\n${quote.intro}`}</p>}
      <div className="row">
        <Button icon={PenLine} onClick={onSign}>
          {texts.toSigning}
        </Button>
        {pdf}
      </div>
    </div>
  );
}

declare module '../../core/extensions.ts' {
  interface Slots {
    /** On the customer's page, once they have signed. */
    'customer.signed': { token: string };
  }
}

/** In the dealer's name alone: the manufacturer's is neither on the page nor in its tab. */
export default function CustomerPage({ params: { token = '' } }: PageProps): ReactElement {
  const query = useLiveQuery(getCustomerQuote, { token });
  const decision = useRef<HTMLDivElement>(null);
  const { data, error } = query;
  const dead = error instanceof ApiError && [404, 410, 422].includes(error.status) ? error : null;
  const seller = dead ? (dead.body.seller as Seller | undefined) : data?.seller;
  const title = [data && !dead && texts.title(data.number), seller?.name].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title || texts.yours;
  }, [title]);

  function toSigning(): void {
    decision.current?.focus({ preventScroll: true });
    decision.current?.scrollIntoView();
  }
  return (
    <div className="stack customer-page">
      <header>
        {seller?.logo_path ? (
          <img src={fileUrl(seller.logo_path)} alt={seller.name} />
        ) : (
          <strong>{seller?.name}</strong>
        )}
      </header>
      <main className="stack">
        {dead ? (
          <>
            <Outcome icon={Clock} title={seller ? texts.gone : texts.unknown}>
              <p className="muted">{dead.message}</p>
            </Outcome>
            {seller && <Contact seller={seller} name={seller.name} />}
          </>
        ) : (
          <Loaded query={query} lines={12} inline>
            {(quote) => (
              <>
                <Opening quote={quote} token={token} onSign={toSigning} />
                {quote.order && quote.order.stage !== 'cancelled' && <Slot name="customer.signed" props={{ token }} />}
                {quote.status !== 'Afgewezen' && quote.order?.stage !== 'cancelled' && <QuoteContents quote={quote} />}
                {quote.status === 'Verstuurd' && (
                  <div className="customer-decision" ref={decision} tabIndex={-1}>
                    <Decision quote={quote} token={token} query={query} />
                  </div>
                )}
                <Contact seller={quote.seller} name={quote.adviser_name} />
              </>
            )}
          </Loaded>
        )}
      </main>
      {data && <footer className="muted small">{[data.seller.name, ...data.seller_details].join(' · ')}</footer>}
    </div>
  );
}
