import type { ReactElement } from 'react';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { fromEuros } from '../../../shared/pricing/money.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { telLink } from '../../../shared/text/phone.ts';
import { Money } from '../../../widget/ui/Money.tsx';
import { useMayEnter } from '../core/user.ts';
import { Card } from '../kit/Card.tsx';
import { type Fact, Facts } from '../kit/Facts.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Photos } from '../kit/photos/Photos.tsx';
import type { JobProps } from './job-props.ts';
import { Reach } from './Reach.tsx';
import { labels, texts } from './texts.ts';

type Shown = Pick<JobProps, 'job'>;

function contact({ phone_number: phone, email }: { phone_number: string; email: string }): Fact[] {
  return [
    [labels.phone, phone && <a href={telLink(phone)}>{phone}</a>],
    [texts.email, email && <a href={`mailto:${email}`}>{email}</a>],
  ];
}

export function CustomerCard({ job: { customer } }: Shown): ReactElement {
  const name = customerName(customer);
  const company = customer.company === name ? '' : customer.company;
  return (
    <Card title={name} subtitle={company}>
      <p className="pre-line">{[...addressLines(customer), customer.phone_number, customer.email].join('\n').trim()}</p>
      <Reach customer={customer} />
    </Card>
  );
}

export function SituationCard({ job: { assembly, question_answers } }: Shown): ReactElement | null {
  const { title, content, images } = assembly;
  if (!content && images.length + question_answers.length === 0) return null;
  return (
    <Card title={texts.situation} subtitle={title}>
      {content && <p className="pre-line">{content}</p>}
      {images.length > 0 && <Photos label={labels.images} paths={images} />}
      {question_answers.length > 0 && (
        <Facts columns={3} facts={question_answers.map(({ question, answer }): Fact => [question, answer])} />
      )}
    </Card>
  );
}

export function AdviserCard({ job: { va } }: Shown): ReactElement {
  return (
    <Card title={labels.adviser} className="assembly-contact">
      <Facts facts={[[texts.name, va.name], [texts.dealer, va.dealer_name], ...contact(va)]} />
    </Card>
  );
}

/** Only the dealer gets it. */
export function PartnerCard({ job: { dealer, partner_name, price, number } }: Shown): ReactElement | null {
  const quotes = useMayEnter('quotes');
  if (!dealer) return null;
  const { partner, order_id, quote_id } = dealer;
  const footer = (
    <>
      {quotes && quote_id && (
        <LinkButton small href={`/offerte/${quote_id}`}>
          {texts.quote}
        </LinkButton>
      )}
      <LinkButton small href={`/mijn-bestellingen?order=${order_id}`}>{`${texts.order} ${number}`}</LinkButton>
    </>
  );
  return (
    <Card title={labels.partner} className="assembly-contact" footer={footer}>
      <Facts
        facts={[
          [texts.name, partner_name],
          ...(partner ? contact(partner) : []),
          price !== null && [texts.price, <Money key="price" cents={fromEuros(price)} />],
        ]}
      />
    </Card>
  );
}
