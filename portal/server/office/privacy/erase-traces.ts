import { sql } from 'kysely';
import { customerName } from '../../../../shared/api/customers/customers.ts';
import { assemblyPath } from '../../../../shared/assembly/status.ts';
import { orderPath } from '../../../../shared/orders/status.ts';
import { escapeHtml } from '../../../../shared/text/html.ts';
import type { Tables } from '../../core/db/schema.ts';
import { batches } from '../../core/db/values.ts';
import { removeBytesTask } from '../../core/files/files.ts';
import type { Services } from '../../core/services.ts';
import type { Dossier } from './dossier.ts';
import { texts } from './texts.ts';

type Test = (text: string) => boolean;

const PAGE = 500;

export const asPattern = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Finds any of these as whole words, as they stand in text, in JSON or in HTML. */
function anyOf(words: string[]): Test {
  const forms = [...new Set(words)]
    .filter((word) => word && word !== texts.erased)
    .flatMap((word) => [word, JSON.stringify(word).slice(1, -1), escapeHtml(word)])
    .map(asPattern)
    .map((word) => (/^[\p{L}\d]/u.test(word) ? `(?<=^|\\\\[nt]|[^\\p{L}\\d.@_+-])${word}` : word));
  const pattern = new RegExp(`(?:${[...new Set(forms)].join('|')})(?![\\p{L}\\d])`, 'iu');
  return (text) => forms.length > 0 && pattern.test(text);
}

/**
 * `surely` is a text about these very records. `perhaps` also takes one that merely names the person, which is good
 * enough to remove what nobody will miss, but not a mail that has yet to be sent.
 */
async function testsFor({ db }: Services, dossier: Dossier): Promise<{ surely: Test; perhaps: Test }> {
  const { leads, quotes, orders, jobs, dealer_name } = dossier;
  const parts = [...leads, ...quotes, ...jobs];
  const emails = parts.map(({ customer }) => customer.email);
  // Dealers type their own address for a customer who has none.
  const ours = await db
    .selectFrom('users')
    .select('email')
    .where('email', 'in', ['', ...emails])
    .union(
      db
        .selectFrom('companies')
        .select('email')
        .where('email', 'in', ['', ...emails]),
    )
    .execute();
  const named = anyOf([...parts.map(({ customer }) => customerName(customer)), ...orders.map((o) => o.customer_name)]);
  const numbered = anyOf([...quotes.map(({ row }) => row.number), ...orders.map(({ number }) => number)]);
  const ofDealer = anyOf([dealer_name]);
  const pointed = anyOf([
    ...emails.filter((email) => !ours.some((row) => row.email === email)),
    ...parts.flatMap(({ files }) => files.map(({ path }) => path)),
    ...leads.map(({ id }) => `/lead/${id}`),
    ...quotes.map(({ row }) => `/offerte/${row.id}`),
    ...orders.map(({ id }) => orderPath(id)),
    ...jobs.map(({ id }) => assemblyPath(id)),
  ]);
  const surely: Test = (text) => pointed(text) || (named(text) && numbered(text));
  return { surely, perhaps: (text) => surely(text) || named(text) || (numbered(text) && ofDealer(text)) };
}

/** The ids of the rows that `hit`, read a page at a time. `text` and `flag` are SQL. */
async function scan<Id>(
  { db }: Services,
  table: keyof Tables,
  { text, flag = 'null' }: { text: string; flag?: string },
  hit: (text: string, flag: unknown) => boolean,
): Promise<Id[][]> {
  const ids: Id[] = [];
  for (let after = sql``; ; ) {
    const { rows } = await sql<{ id: Id; text: string | null; flag: unknown }>`
      select id, ${sql.raw(text)} as text, ${sql.raw(flag)} as flag from ${sql.table(table)} ${after}
      order by id limit ${PAGE}`.execute(db);
    for (const row of rows) if (row.text && hit(row.text, row.flag)) ids.push(row.id);
    if (rows.length < PAGE) return [...batches(ids)];
    after = sql`where id > ${rows.at(-1)?.id}`;
  }
}

/** Mails, notifications and stored answers hold copies, and only their text says whose. */
export async function eraseTraces(tx: Services, dossiers: Dossier[]): Promise<void> {
  const tests: Awaited<ReturnType<typeof testsFor>>[] = [];
  for (const dossier of dossiers) tests.push(await testsFor(tx, dossier));
  const surely: Test = (text) => tests.some((test) => test.surely(text));
  const perhaps: Test = (text) => tests.some((test) => test.perhaps(text));

  const work = {
    text: `case when kind <> '${removeBytesTask.kind}' then label || ' ' || coalesce(payload, '') end`,
    flag: 'status',
  };
  for (const ids of await scan<number>(tx, 'outbox', work, (text, status) =>
    (status === 'done' ? perhaps : surely)(text),
  ))
    await tx.db.deleteFrom('outbox').where('id', 'in', ids).execute();

  // Those without a user were written by staff.
  const news = {
    text: 'case when user_id is not null then content end',
    flag: '(select company_id from users where users.id = user_id)',
  };
  const isNews = (text: string, companyId: unknown): boolean =>
    dossiers.some(({ company_id }) => company_id === companyId) ? perhaps(text) : surely(text);
  for (const ids of await scan<number>(tx, 'notifications', news, isNews))
    await tx.db.deleteFrom('notifications').where('id', 'in', ids).execute();

  // A list of payments names no one, but holds their notes.
  const noted = anyOf(
    dossiers
      .flatMap(({ quotes }) => quotes)
      .flatMap(({ payments, reductions }) => [
        ...payments.map(({ note }) => note),
        ...reductions.map(({ reason }) => reason),
      ]),
  );
  // The key stays spent, so that a late repeat is refused and does not bring the data back.
  for (const ids of await scan<string>(
    tx,
    'idempotency_keys',
    { text: 'answer' },
    (text) => perhaps(text) || noted(text),
  ))
    await tx.db
      .updateTable('idempotency_keys')
      .set({ answer: null, request_hash: '' })
      .where('id', 'in', ids)
      .execute();
}
