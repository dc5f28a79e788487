import { type RawBuilder, sql } from 'kysely';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { Page } from '../../../../shared/api/fields.ts';
import type { AuditEntry, listAudit } from '../../../../shared/api/office/oversight.ts';
import { AUDIT_ACTIONS } from '../../../../shared/audit/actions.ts';
import { inPeriod, type ListSpec, listPage } from '../../core/db/list.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';
import { factsOf } from './facts.ts';
import { texts } from './texts.ts';

const LOG: ListSpec = {
  id: 'audit.id',
  sorts: { created_at: 'audit.created_at' },
  search: [
    { id: 'audit.user_id', of: 'users' },
    { id: 'audit.impersonator_id', of: 'users' },
    { id: 'audit.company_id', of: 'companies' },
    sql`lower(audit.details)`,
  ],
};

const FULL_NAME = "first_name || ' ' || last_name";

/** Where a subject's name is kept, and the page that shows it. */
const SUBJECTS: Record<string, { table: string; name: string; page?: string }> = {
  order: { table: 'orders', name: 'number', page: '/beheer/bestellingen?order=' },
  quote: { table: 'quotes', name: 'number' },
  lead: { table: 'leads', name: "'#' || number" },
  company: { table: 'companies', name: 'name', page: '/beheer/dealers/' },
  user: { table: 'users', name: FULL_NAME, page: '/beheer/gebruikers/' },
  page: { table: 'pages', name: 'title' },
  question: { table: 'quote_questions', name: 'question' },
  catalogue: { table: 'catalogue_versions', name: "'Versie ' || id" },
};

function nameIn(table: string, name: string, id: string): RawBuilder<string | null> {
  return sql`(select ${sql.raw(name)} from ${sql.table(table)} as named where named.id = ${sql.ref(id)})`;
}

const SUBJECT_NAME = sql<string | null>`case ${sql.join(
  Object.entries(SUBJECTS).map(
    ([kind, { table, name }]) =>
      sql`when action like ${sql.lit(`${kind}.%`)} then ${nameIn(table, name, 'audit.subject_id')}`,
  ),
  sql` `,
)} end`;

export function readLog({ db }: Services, input: InputOf<typeof listAudit>): Promise<Page<AuditEntry>> {
  const { action, company_id } = input;
  let query = inPeriod(db.selectFrom('audit'), 'created_at', input).select([
    'id',
    'created_at',
    'action',
    'subject_id',
    'details',
    SUBJECT_NAME.as('subject_name'),
    nameIn('companies', 'name', 'audit.company_id').as('dealer_name'),
    nameIn('users', FULL_NAME, 'audit.user_id').as('user_name'),
    nameIn('users', FULL_NAME, 'audit.impersonator_id').as('impersonator_name'),
  ]);
  if (company_id) query = query.where('company_id', '=', company_id);
  if (action) {
    const ofSubject = Object.keys(AUDIT_ACTIONS).filter((known) => known.startsWith(`${action}.`));
    query = query.where('action', 'in', [action, ...ofSubject]);
  }
  return listPage(query, input, LOG, ({ subject_id, subject_name, details, ...entry }) => {
    const { number, token, ...facts } = fromJson(details);
    const page = SUBJECTS[entry.action.split('.')[0] ?? '']?.page;
    // A record that has gone is still known by its number.
    const name = subject_name ?? (number === undefined ? null : String(number));
    const subject = name ? { name, href: page ? page + subject_id : null } : null;
    const user_name = token === undefined ? entry.user_name : texts.byToken(String(token));
    return { ...entry, user_name, subject, facts: factsOf(facts) };
  });
}
