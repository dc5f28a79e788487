import { DEFAULT_SETTINGS, type SiteSettings } from '../../../shared/api/settings.ts';
import type { Services } from './services.ts';

/** What the keys of the assembly forms start with. */
export const ASSEMBLY_FORM = 'assembly_complaint_form_';

export type Settings = Record<string, string | undefined> & SiteSettings;

export async function readSettings(services: Services): Promise<Settings> {
  const rows = await services.db.selectFrom('settings').selectAll().execute();
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(rows.map(({ key, value }) => [key, value])) };
}

export async function writeSettings(services: Services, settings: Record<string, string>): Promise<void> {
  for (const [key, value] of Object.entries(settings)) {
    await services.db
      .insertInto('settings')
      .values({ key, value })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
      .execute();
  }
}

/** Only the declared keys: other areas may keep private values in the same table. */
export async function siteSettings(services: Services): Promise<SiteSettings> {
  const settings = await readSettings(services);
  return Object.fromEntries(Object.keys(DEFAULT_SETTINGS).map((key) => [key, settings[key]])) as SiteSettings;
}

export async function publicSettings(services: Services): Promise<{ key: string; name: string; value: string }[]> {
  const settings = await siteSettings(services);
  const forms = Object.entries(await readSettings(services)).filter(([key]) => key.startsWith(ASSEMBLY_FORM));
  const shown = {
    ...settings,
    login_page_mail: settings.login_page_mail || settings.contact_email,
    background_image_login: settings.login_bg_image,
    ...Object.fromEntries(forms),
  };
  return Object.entries(shown).map(([key, value]) => ({ key, name: key, value }));
}
