import * as api from '../../../shared/api/closing/customer-quote.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { depositOf } from '../../../shared/quotes/payment-terms.ts';
import { readStoredFile } from '../core/files/files.ts';
import { takeSignature } from '../core/files/take-signature.ts';
import { download } from '../core/http/download.ts';
import { conflict } from '../core/http/errors.ts';
import { type Call, type Route, route } from '../core/http/route.ts';
import { clientAddress, memoryThrottle } from '../core/http/throttle.ts';
import { MINUTE } from '../core/services.ts';
import { rejectQuote } from '../quotes/end-quote.ts';
import { withQuote } from '../quotes/move-quote.ts';
import { frozenPdf } from '../quotes/quote-pdf.ts';
import { confirmationPdf } from './confirmation.ts';
import { type Linked, openLink, presentToCustomer } from './customer-quote.ts';
import { tellAdviser } from './mails.ts';
import { signQuote } from './sign-quote.ts';
import { statementPdf } from './statement.ts';
import { customerTexts, texts } from './texts.ts';

const limitVisits = memoryThrottle({ limit: 120, windowMs: MINUTE });

export function visitLink({
  services,
  http,
  input,
}: Pick<Call<typeof api.getCustomerQuote>, 'services' | 'http' | 'input'>): Promise<Linked> {
  limitVisits(services, clientAddress(http, services.config));
  return openLink(services, input.token);
}

async function accept(call: Call<typeof api.acceptAtHome>): Promise<api.CustomerQuote> {
  const { services, input } = call;
  const { quote } = await visitLink(call);
  if (quote.status === 'Afgewezen') throw conflict(customerTexts.alreadyDeclined);
  if (quote.status !== 'Akkoord') {
    await signQuote(call, quote, {
      deposit_cents: depositOf(quote) || null,
      signatures: { customer: await takeSignature(input.signature, 'signature') },
      signers: { channel: 'at_home', customer_name: input.name, adviser_name: null, account: quote.customer.email },
    });
  }
  return presentToCustomer(await openLink(services, input.token));
}

async function decline(call: Call<typeof api.declineAtHome>): Promise<api.CustomerQuote> {
  const { token, reason } = call.input;
  const { id, company_id } = (await visitLink(call)).quote;
  const key = { companyId: company_id, id };
  return withQuote(call.services, key, async (tx) => {
    // Again under the lock: a revision of a moment ago is not the customer's to decline.
    const { quote } = await openLink(tx, token);
    if (quote.status === 'Akkoord') throw conflict(customerTexts.alreadyAccepted);
    if (quote.status !== 'Afgewezen') {
      await rejectQuote(tx, null, key, reason);
      const news = texts.declinedNews(customerName(quote.customer), quoteNumber(quote));
      await tellAdviser(tx, quote, news, texts.reason(reason));
    }
    return presentToCustomer(await openLink(tx, token));
  });
}

export const atHomeRoutes: Route[] = [
  route(api.getCustomerQuote, async (call) => presentToCustomer(await visitLink(call))),
  route(api.getCustomerPdf, async (call) => {
    const { services, http } = call;
    const { quote } = await visitLink(call);
    if (quote.status === 'Akkoord')
      return download(http, await confirmationPdf(services, { companyId: null, id: quote.id }));
    return download(http, await readStoredFile(services, await frozenPdf(services, quote)));
  }),
  route(api.getCustomerStatement, async (call) => {
    const { id } = (await visitLink(call)).quote;
    return download(call.http, await statementPdf(call.services, { companyId: null, id }));
  }),
  route(api.acceptAtHome, accept),
  route(api.declineAtHome, decline),
];
