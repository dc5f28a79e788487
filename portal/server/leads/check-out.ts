import type { LeadReceipt, requestQuote } from '../../../shared/api/leads/checkout.ts';
import { invalid } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import type { Call } from '../core/http/route.ts';
import { clientAddress, throttle } from '../core/http/throttle.ts';
import { HOUR } from '../core/services.ts';
import { admitShop } from '../shops/embed/admit-shop.ts';
import { receiveRequest } from './receive-request.ts';
import { texts } from './texts.ts';
import { checkTicket } from './ticket.ts';
import { takePhoto } from './visitor-photo.ts';

export const PER_ADDRESS = { limit: 20, windowMs: HOUR };
const PER_SHOP = { limit: 200, windowMs: HOUR };

/** The checkout on a dealer's website. */
export async function checkOut(call: Call<typeof requestQuote>): Promise<LeadReceipt> {
  const { services, http } = call;
  const { shop: key, ticket, amend, website, ...request } = call.input;
  const shop = await admitShop(services, http, key);
  // Said aloud, since a person whose browser filled it in must not think that the request arrived.
  if (website) throw invalid('form', texts.trapped);
  const address = clientAddress(http, services.config);
  const photo = await takePhoto(services, address, request.photo);

  // The ticket is no part of the request: a retry may bring a fresh one.
  return once({ ...call, input: [key, request] }, (tx) =>
    receiveRequest(tx, request, {
      shop,
      author: null,
      source: 'website',
      origin: http.req.header('origin')?.slice(0, 300),
      ticket,
      amend,
      photo,
      async admit(amends) {
        if (!amends) await checkTicket(tx, key, ticket);
        await throttle(tx, `lead address ${address}`, PER_ADDRESS);
        await throttle(tx, `lead shop ${key}`, PER_SHOP);
      },
    }),
  );
}
