import { Navigation, Phone } from 'lucide';
import type { ReactElement } from 'react';
import { type CustomerFields, customerName } from '../../../shared/api/customers/customers.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { telLink } from '../../../shared/text/phone.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { texts } from './texts.ts';

/** A phone opens this in its maps app, and anything else in the browser. */
const ROUTE = 'https://www.google.com/maps/dir/?api=1&destination=';

/** One tap to call the customer, and one to drive there. */
export function Reach({ customer, compact }: { customer: CustomerFields; compact?: boolean }): ReactElement {
  const address = addressLines(customer).join(', ');
  const named = (short: string, label: string): object => (compact ? { label } : { children: short });
  return (
    <div className={compact ? 'row' : 'assembly-buttons'}>
      <LinkButton
        icon={Phone}
        href={telLink(customer.phone_number)}
        {...named(texts.call, texts.callName(customerName(customer)))}
      />
      <LinkButton
        icon={Navigation}
        href={ROUTE + encodeURIComponent(address)}
        target="_blank"
        rel="noreferrer"
        {...named(texts.navigate, texts.navigateTo(address))}
      />
    </div>
  );
}
