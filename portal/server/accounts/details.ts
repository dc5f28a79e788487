import { object, partial } from 'superstruct';
import { mayEnter } from '../../../shared/api/access.ts';
import * as api from '../../../shared/api/accounts/account.ts';
import { editing } from '../../../shared/api/edits.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { EmailOrBlank, PhoneOrBlank, requiredText } from '../../../shared/api/fields.ts';
import type { Actor } from '../core/actor.ts';
import type { UserTable } from '../core/db/schema.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { forbidden } from '../core/http/errors.ts';
import { parse } from '../core/http/input.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { contactOf, readCompany, updateCompany } from './companies.ts';
import { limitVerifications, mailVerification, pendingEmail } from './email.ts';
import { requireRecentLogin } from './guards.ts';
import { changedFields, readUser, recordOn, type StoredUser, userSearch } from './users.ts';

type Input = InputOf<typeof api.updateDetails>;

const Person = partial(object({ ...api.personFields, ...editing }));
const Company = partial(
  object({
    name: requiredText(200),
    street_name: requiredText(100),
    house_number: requiredText(20),
    postcode: requiredText(20),
    place: requiredText(100),
    country: requiredText(40),
    phone_number: PhoneOrBlank,
    email: EmailOrBlank,
    ...editing,
  }),
);

const dealerIdOf = (actor: Actor): number | undefined => (mayEnter(actor, 'ordering') ? actor.company?.id : undefined);

function terminalAndPoints(
  { db }: Services,
  id: number,
): Promise<{ terminal_id: string | null; points: number | null } | undefined> {
  const terminal = db.selectFrom('terminals').select('terminal_id').where('company_id', '=', id);
  const points = db.selectFrom('point_entries').select('balance').where('company_id', '=', id).orderBy('id', 'desc');
  return db.selectNoFrom([terminal.as('terminal_id'), points.limit(1).as('points')]).executeTakeFirst();
}

export async function readDetails(services: Services, actor: Actor): Promise<api.Details> {
  const user = await readUser(services, actor.id);
  const dealerId = dealerIdOf(actor);
  const extras = dealerId ? await terminalAndPoints(services, dealerId) : undefined;
  return {
    user: {
      id: user.id,
      first_name: user.first_name,
      last_name: user.last_name,
      email: user.email,
      phone_number: user.phone_number,
      role_names: actor.roles,
      email_verified: user.email_verified_at !== null,
      pending_email: await pendingEmail(services, user),
      terminal_id: extras?.terminal_id || null,
    },
    dealer: dealerId
      ? {
          ...contactOf(await readCompany(services, dealerId)),
          id: dealerId,
          points: extras?.points ?? 0,
        }
      : null,
  };
}

export type UserChanges = Partial<
  Pick<StoredUser, 'first_name' | 'last_name' | 'phone_number' | 'company_id' | 'two_factor_required'> &
    Pick<UserTable, 'roles'>
>;

/** The e-mail address is not among these: see `email.ts`. */
export async function changeUser(tx: Services, author: Author, user: StoredUser, given: UserChanges): Promise<void> {
  const changes = changedFields(user, given);
  if (Object.keys(changes).length === 0) return;
  const next = { ...user, ...changes };
  await tx.db
    .updateTable('users')
    .set({ ...changes, ...userSearch(next) })
    .where('id', '=', user.id)
    .execute();
  await recordOn(tx, next, changes.roles ? 'roles_changed' : 'changed', author, changes);
}

async function updateOwnUser(services: Services, actor: Actor, input: Input): Promise<void> {
  const given = parse(Person, input);
  const { email = actor.email } = mergeEdit(Person, given, await readUser(services, actor.id));
  if (email !== actor.email) {
    await requireRecentLogin(services, actor);
    await limitVerifications(services, actor.id);
  }
  await inTransaction(services, async (tx) => {
    await lock(tx, `user ${actor.id}`);
    const user = await readUser(tx, actor.id);
    const { email: _, ...changes } = mergeEdit(Person, given, user);
    await changeUser(tx, actor, user, changes);
    if (email !== actor.email) await mailVerification(tx, await readUser(tx, actor.id), email);
  });
}

export async function updateDetails(services: Services, actor: Actor, input: Input): Promise<void> {
  if (input.type === 'user') return updateOwnUser(services, actor, input);
  const dealerId = dealerIdOf(actor);
  if (!dealerId) throw forbidden();
  const { streetName, postCode, street_name = streetName, postcode = postCode } = input;
  const given = parse(Company, { ...input, street_name, postcode });
  await inTransaction(services, async (tx) => {
    await lock(tx, `company ${dealerId}`);
    await updateCompany(tx, actor, dealerId, mergeEdit(Company, given, await readCompany(tx, dealerId)));
  });
}
