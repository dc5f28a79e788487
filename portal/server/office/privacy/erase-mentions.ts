import { customerName } from '../../../../shared/api/customers/customers.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { searched } from '../../core/db/list.ts';
import type { Json } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import type { Dossier } from './dossier.ts';
import { asPattern } from './erase-traces.ts';
import { texts } from './texts.ts';

const TYPED = ['reference', 'remark', 'name', 'description'];

function anyWord(words: string[], flags: string): RegExp | null {
  const forms = [...new Set(words)].filter((word) => word.length > 1 && word !== texts.erased);
  const pattern = forms.sort((a, b) => b.length - a.length).map(asPattern);
  return forms.length > 0 ? new RegExp(`(?<![\\p{L}\\d])(?:${pattern.join('|')})(?![\\p{L}\\d])`, `gu${flags}`) : null;
}

/** A surname alone is the person's only while no other customer of the dealer has it. */
async function isOnlyOne({ db }: Services, dossiers: Dossier[], surname: string): Promise<boolean> {
  const own = dossiers.flatMap(({ leads, quotes, jobs }) =>
    [...leads, ...quotes, ...jobs].map(({ customer }) => customer.id),
  );
  const customers = db
    .selectFrom('customers')
    .select('last_name')
    .where('company_id', '=', dossiers[0]?.company_id ?? 0);
  const others = await searched(customers.where('id', 'not in', [0, ...own]), surname, {
    search: ['search'],
  }).execute();
  return !others.some(({ last_name }) => fold(last_name) === fold(surname));
}

/** `dossiers` are one dealer's. */
async function eraseAt(tx: Services, company_id: number, dossiers: Dossier[]): Promise<void> {
  const { db } = tx;
  const people = dossiers.flatMap(({ leads, quotes, jobs }) =>
    [...leads, ...quotes, ...jobs].map(({ customer }) => customer),
  );
  const ordered = dossiers.flatMap(({ orders }) => orders.map(({ customer_name }) => customer_name));
  const names = [...people.map(customerName), ...ordered];
  const surnames = names.filter((name) => !name.includes(' '));
  for (const surname of new Set(people.map(({ last_name }) => last_name)))
    if (surname && (await isOnlyOne(tx, dossiers, surname))) surnames.push(surname);
  const contact = people.flatMap(({ email, phone_number }) => [email, phone_number]);
  // One word can also be a colour or a room, so that counts only as it was written, and only in what people type.
  const anywhere = anyWord([...names.filter((name) => name.includes(' ')), ...contact], 'i');
  const inTyped = anyWord(surnames, '');
  function without(key: string, text: string): string {
    const rest = anywhere ? text.replace(anywhere, texts.erased) : text;
    return inTyped && TYPED.includes(key) ? rest.replace(inTyped, texts.erased) : rest;
  }
  function cleaned<T>(json: Json<T> | string): Json<T> {
    try {
      const read = JSON.parse(json, (key, value) => (typeof value === 'string' ? without(key, value) : value));
      return JSON.stringify(read) as Json<T>;
    } catch {
      // Another program's draft need not be JSON.
      return without('reference', json) as Json<T>;
    }
  }

  const users = db.selectFrom('users').select('id').where('company_id', '=', company_id);
  for (const { user_id, id, line: stored } of await db
    .selectFrom('cart_lines')
    .selectAll()
    .where('user_id', 'in', users)
    .execute()) {
    const line = cleaned(stored);
    if (line !== stored)
      await db.updateTable('cart_lines').set({ line }).where('user_id', '=', user_id).where('id', '=', id).execute();
  }
  for (const { id, data: stored } of await db
    .selectFrom('configurator_drafts')
    .selectAll()
    .where('user_id', 'in', users)
    .execute()) {
    const data = cleaned(stored);
    if (data !== stored) await db.updateTable('configurator_drafts').set({ data }).where('id', '=', id).execute();
  }
  for (const stored of await db.selectFrom('templates').selectAll().where('company_id', '=', company_id).execute()) {
    const [name, description] = [without('name', stored.name), without('description', stored.description)];
    const line = cleaned(stored.line);
    if (name !== stored.name || description !== stored.description || line !== stored.line)
      await db.updateTable('templates').set({ name, description, line }).where('id', '=', stored.id).execute();
  }
}

/** Carts, unfinished products and templates belong to no record, and only their words say whom they are about. */
export async function eraseMentions(tx: Services, dossiers: Dossier[]): Promise<void> {
  for (const id of new Set(dossiers.map(({ company_id }) => company_id)))
    await eraseAt(
      tx,
      id,
      dossiers.filter(({ company_id }) => company_id === id),
    );
}
