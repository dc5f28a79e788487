import { hasRole, mayEnter, type Permission } from '../../../shared/api/access.ts';
import type { ManualCategory } from '../../../shared/api/content/manuals.ts';
import { holdsRole } from '../accounts/admin/read-users.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Actor } from '../core/actor.ts';
import { hasRows } from '../core/db/has-rows.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { shownAnnouncements } from './announcements.ts';

type InUse = (services: Services, actor: Actor) => Promise<boolean>;
type Feature = [access: Permission, links: string[], inUse: InUse];

const manuals =
  (category: ManualCategory): InUse =>
  ({ db }) =>
    hasRows(db.selectFrom('manuals').where('category', '=', category));

const points: InUse = async (services, { company }) =>
  Number((await readSettings(services)).points_per_100_euro) > 0 ||
  hasRows(services.db.selectFrom('point_entries').where('company_id', '=', company?.id ?? 0));

const assembly: InUse = async ({ db }, { company, roles }) =>
  !company ||
  company.quotes_enabled ||
  hasRole({ roles }, 'Montagepartner') ||
  (await hasRows(db.selectFrom('assembly_partners').where('company_id', '=', company.id))) ||
  hasRows(db.selectFrom('assembly_orders').where('company_id', '=', company.id));

const fitting: InUse = async ({ db }) =>
  (await hasRows(db.selectFrom('assembly_orders'))) ||
  hasRows(db.selectFrom('users').where(holdsRole('Montagepartner')));

const workshop: InUse = async (services) =>
  (await readSettings(services)).workshop === 'on' &&
  hasRows(services.db.selectFrom('orders').where('imported', '=', 0));

/** Pages that can have nothing to show. One that is the only way to start using a feature does not belong here. */
// biome-ignore format: one feature a line
const FEATURES: Feature[] = [
  ['ordering', ['/onderdelen'], async (services) => (await liveCatalogue(services)).parts.size > 0],
  ['ordering', ['/punten-saldo'], points],
  ['ordering', ['/mijn-montageopdrachten'], assembly],
  ['ordering', ['/nieuws'], async (services) => hasRows(shownAnnouncements(services))],
  ['content', ['/documentatie'], ({ db }) => hasRows(db.selectFrom('manuals'))],
  ['content', ['/documentatie/motoren'], manuals('1')],
  ['content', ['/documentatie/inmeetinstructies'], manuals('2')],
  ['content', ['/documentatie/productinformatie'], manuals('3')],
  ['admin', ['/beheer/werkplaats', '/beheer/scannen'], workshop],
  ['admin', ['/beheer/prijsaanvragen'], ({ db }) => hasRows(db.selectFrom('price_requests'))],
  ['admin', ['/beheer/intakevragen'], ({ db }) => hasRows(db.selectFrom('companies').where('quotes_enabled', '=', 1))],
  ['admin', ['/beheer/montageformulieren'], fitting],
];

/** These stay out of the user's menus. Their addresses keep working. */
export async function unusedLinks(services: Services, actor: Actor): Promise<string[]> {
  const unused: string[] = [];
  for (const [access, links, inUse] of FEATURES)
    if (mayEnter(actor, access) && !(await inUse(services, actor))) unused.push(...links);
  return unused;
}
