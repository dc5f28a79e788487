import * as api from '../../../../shared/api/accounts/dealers.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import type { Actor } from '../../core/actor.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { type Bit, bit, fromJson, toJson } from '../../core/db/values.ts';
import { mergeEdit } from '../../core/http/edit.ts';
import { conflict, invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { createCompany, readCompany, updateCompany } from '../companies.ts';
import { texts } from '../texts.ts';
import { inviteUser } from './invite.ts';
import { describeDealer, discountableProducts, partnersFor } from './read-dealers.ts';

/** A dealer's first user often works alone, and so is also its adviser. */
export const FIRST_ROLES = ['Dealer', 'Verkoopadviseur'];

export async function createDealer(
  tx: Services,
  admin: Author,
  { user, ...company }: InputOf<typeof api.createDealer>,
): Promise<OutputOf<typeof api.createDealer>> {
  const id = await createCompany(tx, admin, { ...company, email: company.email || user?.email });
  const invited = user && (await inviteUser(tx, admin, { ...user, roles: user.roles ?? FIRST_ROLES, company_id: id }));
  return { id, invitation: invited?.invitation ?? null };
}

/** A product that left the catalogue may keep its discount, for when a version is rolled back. */
async function checkProducts(tx: Services, companyId: number, slugs: string[]): Promise<void> {
  const known = Object.keys(fromJson((await readCompany(tx, companyId)).product_discounts));
  const live = (await discountableProducts(tx)).map(({ slug }) => slug);
  const unknown = slugs.find((slug) => !live.includes(slug) && !known.includes(slug));
  if (unknown) throw invalid('product_discounts', texts.noSuchProduct(unknown));
}

async function setPartners(tx: Services, admin: Author, company_id: number, ids: number[]): Promise<void> {
  const fitters = await partnersFor(tx, company_id);
  if (ids.some((id) => !fitters.some((fitter) => fitter.id === id))) throw invalid('partner_ids', texts.noSuchPartner);
  if (fitters.every(({ id, chosen }) => chosen === ids.includes(id))) return;
  await tx.db.deleteFrom('assembly_partners').where('company_id', '=', company_id).execute();
  for (const user_id of new Set(ids))
    await tx.db.insertInto('assembly_partners').values({ company_id, user_id }).execute();
  await record(tx, admin, { action: 'company.partners_changed', subject_id: company_id, company_id, details: { ids } });
}

const optionalBit = (value: boolean | undefined): Bit | undefined => (value === undefined ? undefined : bit(value));

export function updateDealer(services: Services, admin: Actor, given: InputOf<typeof api.updateDealer>): Promise<void> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `company ${given.id}`);
    const dealer = await describeDealer(tx, given.id);
    const chosen = dealer.partners.filter(({ chosen }) => chosen).map(({ id }) => id);
    const input = mergeEdit(api.updateDealer.input, given, { ...dealer, partner_ids: chosen });
    const { id, product_discounts, partner_ids, leads_enabled, quotes_enabled, active, ...fields } = input;
    if (active === false && admin.company?.id === id) throw conflict(texts.notYourself);
    if (product_discounts) await checkProducts(tx, id, Object.keys(product_discounts));
    await updateCompany(tx, admin, id, {
      ...fields,
      product_discounts: product_discounts && toJson(product_discounts),
      reverse_charge: optionalBit(input.reverse_charge),
      leads_enabled: optionalBit(leads_enabled),
      quotes_enabled: optionalBit(quotes_enabled),
      active: optionalBit(active),
    });
    if (partner_ids) await setPartners(tx, admin, id, partner_ids);
    if (active !== false) return;
    const staff = tx.db.selectFrom('users').select('id').where('company_id', '=', id);
    await tx.db
      .deleteFrom('sessions')
      .where((eb) => eb.or([eb('user_id', 'in', staff), eb('impersonator_id', 'in', staff)]))
      .execute();
    await tx.db.deleteFrom('account_tokens').where('user_id', 'in', staff).execute();
  });
}
