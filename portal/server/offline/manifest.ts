import { DEFAULT_SETTINGS } from '../../../shared/api/settings.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';

export async function appManifest(services: Services): Promise<object> {
  const name = (await readSettings(services)).site_name || DEFAULT_SETTINGS.site_name;
  const icons = [192, 512].flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `/assets/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  );
  const colours = { theme_color: '#ffffff', background_color: '#ffffff' };
  return { id: '/', name, lang: 'nl', start_url: '/', display: 'standalone', icons, ...colours };
}
