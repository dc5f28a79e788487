import * as api from '../../../shared/api/quotes/quote-settings.ts';
import { readCompany } from '../accounts/companies.ts';
import type { CompanyActor } from '../core/actor.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { storeFile } from '../core/files/files.ts';
import { takeImage } from '../core/files/take-image.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import { type Route, route } from '../core/http/route.ts';
import { throttle } from '../core/http/throttle.ts';
import { record } from '../core/record.ts';
import { DAY, type Services } from '../core/services.ts';
import { texts } from './texts.ts';

const DEFAULTS = { iban: '', website: '', validity_days: 30, deposit_percent: 0, intro: texts.defaultIntro, terms: '' };
const LOGO_PIXELS = 800;
/** An earlier logo stays, since a sent quote may show it. */
const LOGO_RATE = { limit: 50, windowMs: DAY };

export async function readQuoteSettings(services: Services, companyId: number): Promise<api.QuoteSettings> {
  const company = await services.db
    .selectFrom('companies')
    .select(['logo_path', 'kvk_number', 'vat_number'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  const own = await services.db
    .selectFrom('quote_settings')
    .select(['iban', 'website', 'validity_days', 'deposit_percent', 'intro', 'terms'])
    .where('company_id', '=', companyId)
    .executeTakeFirst();
  return { ...company, ...(own ?? DEFAULTS) };
}

function change(
  services: Services,
  actor: CompanyActor,
  work: (tx: Services) => Promise<Partial<Pick<api.QuoteSettings, 'logo_path' | 'kvk_number' | 'vat_number'>>>,
): Promise<api.QuoteSettings> {
  const { id } = actor.company;
  return inTransaction(services, async (tx) => {
    await lock(tx, `company ${id}`);
    await tx.db
      .updateTable('companies')
      .set(await work(tx))
      .where('id', '=', id)
      .execute();
    await record(tx, actor, { action: 'company.quote_settings_changed', subject_id: id, company_id: id });
    return readQuoteSettings(tx, id);
  });
}

export const settingsRoutes: Route[] = [
  route(api.getQuoteSettings, ({ services, actor }) => readQuoteSettings(services, actor.company.id)),
  route(api.saveQuoteSettings, ({ services, actor, endpoint, input }) =>
    change(services, actor, async (tx) => {
      const stored = await readQuoteSettings(tx, actor.company.id);
      const { kvk_number, vat_number, ...given } = mergeEdit(endpoint.input, input, stored);
      const own = { ...given, deposit_percent: given.deposit_percent ?? stored.deposit_percent };
      // The sales desk has checked it, and the manufacturer answers for the VAT if it is wrong.
      if (vat_number !== stored.vat_number && (await readCompany(tx, actor.company.id)).reverse_charge)
        throw invalid('vat_number', texts.vatNumberFixed);
      await tx.db
        .insertInto('quote_settings')
        .values({ ...own, company_id: actor.company.id })
        .onConflict((conflict) => conflict.column('company_id').doUpdateSet(own))
        .execute();
      return { kvk_number, vat_number };
    }),
  ),
  route(api.uploadLogo, async ({ services, actor, input }) => {
    await throttle(services, `logo ${actor.company.id}`, LOGO_RATE);
    const image = await takeImage(input.file, { width: LOGO_PIXELS, format: 'png' });
    return change(services, actor, async (tx) => ({
      logo_path: await storeFile(tx, { ...image, kind: 'public', company_id: actor.company.id }),
    }));
  }),
  route(api.removeLogo, ({ services, actor }) => change(services, actor, async () => ({ logo_path: null }))),
];
