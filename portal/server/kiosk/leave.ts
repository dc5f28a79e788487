import { mayEnter } from '../../../shared/api/access.ts';
import { newId } from '../../../shared/api/client.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { leaveKiosk } from '../../../shared/api/kiosk/kiosk.ts';
import type { RequestedLine } from '../../../shared/api/leads/checkout.ts';
import { isPassword } from '../accounts/passwords.ts';
import { addLines } from '../cart/add-lines.ts';
import type { CompanyActor } from '../core/actor.ts';
import { removeFile } from '../core/files/files.ts';
import { UPLOAD } from '../core/files/photos.ts';
import { invalid } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import type { Call } from '../core/http/route.ts';
import { clearThrottle, throttle } from '../core/http/throttle.ts';
import { MINUTE, type Services } from '../core/services.ts';
import { draftsOf } from '../leads/receive-request.ts';
import { keepPhoto, type TakenPhoto, takePhoto } from '../leads/visitor-photo.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { pricingFor } from '../lines/pricing.ts';
import { createQuote } from '../quotes/create-quote.ts';
import { updateQuote } from '../quotes/update-quote.ts';
import { setLock } from './lock.ts';
import { texts } from './texts.ts';

/** Per tablet and short, so that a child at play cannot lock the adviser out for long. */
export const PASSWORD_RATE = { limit: 5, windowMs: 2 * MINUTE };

type Visitor = Pick<InputOf<typeof leaveKiosk>, 'customer' | 'comment'> & { photo?: TakenPhoto };

async function takeOver(
  tx: Services,
  actor: CompanyActor,
  requested: RequestedLine[],
  { customer, comment, photo }: Visitor,
): Promise<string> {
  const lines = await acceptLines(await pricingFor(tx, actor), draftsOf(requested), { basis: 'consumer_cents' });
  if (mayEnter(actor, 'newQuote')) {
    const impression = photo && (await keepPhoto(tx, photo, lines, { kind: UPLOAD, owner_id: actor.id }));
    const { id } = await createQuote(tx, actor, { lines, impressions: impression && [impression], source: 'cart' });
    // The quote has its own copy.
    if (impression) await removeFile(tx, impression.path);
    await updateQuote(tx, actor, { id, customer, follow_up_note: comment });
    return `/offerte/${id}`;
  }
  await addLines(
    tx,
    actor,
    lines.map((line) => ({ ...line, id: newId() })),
  );
  // Not the cart itself, which shows purchase prices while the visitor still looks on.
  return '/kiosk?overgenomen=1';
}

export async function leave(call: Call<typeof leaveKiosk>): Promise<{ link: string }> {
  const { services, actor } = call;
  const { password, lines = [] } = call.input;
  const attempts = `kiosk ${actor.sessionId}`;
  await throttle(services, attempts, PASSWORD_RATE);
  const user = await services.db
    .selectFrom('users')
    .select('password_hash')
    .where('id', '=', actor.id)
    .executeTakeFirst();
  if (!(await isPassword(user?.password_hash, password))) throw invalid('password', texts.wrongPassword);
  await clearThrottle(services, attempts);
  const photo = await takePhoto(services, actor.sessionId, call.input.photo);

  // The stored hash of the request is a fast one, so the password stays out of it.
  return once({ ...call, input: lines }, async (tx) => {
    const link = lines.length ? await takeOver(tx, actor, lines, { ...call.input, photo }) : '/';
    await setLock(tx, actor, false);
    return { link };
  });
}
