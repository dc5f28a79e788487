import type { Services } from '../services.ts';

export type Settings = Record<string, string | undefined> & { site_name: string };

export async function readSettings(services: Services): Promise<Settings> {
  const rows = await services.db.selectFrom('settings').selectAll().execute();
  const stored = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  return { ...stored, site_name: stored.site_name || 'Lamel' };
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
