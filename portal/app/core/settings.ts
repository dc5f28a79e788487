import { useStore } from '@nanostores/react';
import { atom, onMount } from 'nanostores';
import { getSettings } from '../../../shared/api/first-screen.ts';
import type { SiteSettings } from '../../../shared/api/settings.ts';
import { api } from './api.ts';

const RETRY_MS = 10_000;

const $settings = atom<SiteSettings | undefined>(undefined);

export async function refreshSettings(): Promise<void> {
  const rows = await api(getSettings, {});
  $settings.set(Object.fromEntries(rows.map(({ key, value }) => [key, value])) as SiteSettings);
}

onMount($settings, () => {
  let timer: ReturnType<typeof setTimeout>;
  // Every page works without them, and reports a lost connection itself.
  const load = (): unknown => refreshSettings().catch(() => (timer = setTimeout(load, RETRY_MS)));
  if (!$settings.value) load();
  return () => clearTimeout(timer);
});

/** The site's settings, read once for all who show them; undefined until they arrive. */
export function useSettings(): SiteSettings | undefined {
  return useStore($settings);
}
