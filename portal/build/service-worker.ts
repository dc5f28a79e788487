import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest, Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The screens that work without a connection. The worker stores these with all that they load, and no others. */
const OFFLINE = [
  /^offline\//,
  /^assembly\/Assembly(List)?Page/,
  /^quotes\/(QuotesPage|QuotePage|QuoteBanner|QuoteFromLead|NewQuoteButton)/,
  /^leads\/(LeadsPage|LeadPage|OpenLeadsBadge)/,
  /^cart\/(CartButton|product\/ProductPage)/,
  /^closing\/(ClosingCard|measuring\/)/,
  /^payments\/(PaymentsCard|on-site\/)/,
  /^(content\/home\/HomePage|accounts\/Log(in|out)Page|shell\/)/,
];

function filesFor(manifest: Manifest): Set<string> {
  const names = new Set([
    'index.html',
    ...Object.keys(manifest).filter((name) => OFFLINE.some((one) => one.test(name))),
  ]);
  const files = new Set<string>();
  for (const name of names) {
    const {
      file,
      css = [],
      assets = [],
      imports = [],
      dynamicImports = [],
      isEntry,
    } = manifest[name] as Manifest[string];
    for (const one of [file, ...css, ...assets]) files.add(one);
    for (const next of isEntry ? imports : [...imports, ...dynamicImports]) names.add(next);
  }
  return files;
}

export function serviceWorker(outDir: string, target: string[]): Plugin[] {
  const plugins = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'offline',
    filename: 'sw.ts',
    outDir,
    // The server makes the manifest, with the site's name, and the portal registers the worker for those who need it.
    manifest: false,
    injectRegister: false,
    integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }) },
    injectManifest: {
      target,
      rollupFormat: 'iife',
      globPatterns: ['assets/*.{js,css,svg}'],
      manifestTransforms: [
        (entries) => {
          const files = filesFor(JSON.parse(readFileSync(join(outDir, '.vite/manifest.json'), 'utf8')));
          const revision = createHash('sha256')
            .update(readFileSync(join(outDir, 'index.html')))
            .digest('hex');
          const unhashed = ['/', '/too-old.js'].map((url) => ({ url, revision, size: 0 }));
          return { manifest: [...entries.filter(({ url }) => files.has(url)), ...unhashed] };
        },
      ],
    },
  });
  return plugins.map((plugin) => ({ ...plugin, applyToEnvironment: ({ name }) => name === 'client' }));
}
