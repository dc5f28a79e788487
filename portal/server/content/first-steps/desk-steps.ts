import type { FirstStep } from '../../../../shared/api/content/first-steps.ts';
import { TERMS_SLUG } from '../../../../shared/api/content/pages.ts';
import { DEFAULT_SETTINGS } from '../../../../shared/api/settings.ts';
import { liveCatalogue } from '../../catalogue/live.ts';
import { hasRows } from '../../core/db/has-rows.ts';
import type { Services } from '../../core/services.ts';
import { readSettings } from '../../core/settings.ts';
import { step } from './step.ts';
import { deskTexts as texts } from './texts.ts';

/** The demo goes by the default name. */
async function company(services: Services): Promise<FirstStep> {
  const { site_name, company_address, contact_email } = await readSettings(services);
  const named = site_name !== DEFAULT_SETTINGS.site_name || services.config.demo;
  const filled = !!company_address && !!contact_email;
  const words = filled && !named ? { ...texts.company, note: texts.unnamed(site_name) } : texts.company;
  return step(words, '/beheer/instellingen', named && filled);
}

async function product(services: Services): Promise<FirstStep> {
  const { products, parts } = await liveCatalogue(services);
  const begun = await hasRows(services.db.selectFrom('catalogue_drafts'));
  const words = begun ? { ...texts.product, note: texts.unpublished } : texts.product;
  return step(words, '/beheer/producten', products.size + parts.size > 0);
}

/** The placeholder of a new installation has no date. */
async function terms({ db }: Services): Promise<FirstStep> {
  const page = await db
    .selectFrom('pages')
    .select(['id', 'updated_at'])
    .where('slug', '=', TERMS_SLUG)
    .executeTakeFirstOrThrow();
  return step(texts.terms, `/beheer/paginas/${page.id}`, page.updated_at !== '');
}

/** The demo has a mailbox of its own. */
async function mail({ db, config }: Services): Promise<FirstStep> {
  const tested = await hasRows(db.selectFrom('audit').where('action', '=', 'mail.tested'));
  return step(texts.mail, '/beheer/instellingen#e-mail', tested || config.demo);
}

async function dealer({ db }: Services): Promise<FirstStep> {
  const users = db.selectFrom('users').where('company_id', 'is not', null);
  const invited = await hasRows(
    users.where((eb) => eb('invited_at', 'is not', null).or('password_hash', 'is not', null)),
  );
  return !invited && (await hasRows(users))
    ? step({ ...texts.dealer, ...texts.uninvited }, '/beheer/gebruikers?status=not_invited', false)
    : step(texts.dealer, '/beheer/dealers', invited);
}

/** The mail comes before the dealer, whose invitation is one. */
export function deskSteps(services: Services): Promise<FirstStep[]> {
  return Promise.all([company, product, terms, mail, dealer].map((read) => read(services)));
}
