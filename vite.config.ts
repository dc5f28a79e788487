import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { EnvironmentOptions, UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { chunks } from './portal/build/chunks.ts';
import { serviceWorker } from './portal/build/service-worker.ts';
import { CLASSIC } from './widget/build/classic.ts';
import { PREACT, widgetPlugins } from './widget/build/plugins.ts';

const at = (path: string): string => resolve(import.meta.dirname, path);

/** The oldest browsers that widget, portal and signing link work in. */
const BROWSERS = ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'];

function widget(entry: string, extension: 'js' | 'mjs'): EnvironmentOptions {
  return {
    consumer: 'client',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: at('dist'),
      emptyOutDir: false,
      copyPublicDir: false,
      lib: { entry: at(entry) },
      // An older browser must still be able to read the script, to say that it is too old.
      target: 'safari16',
      cssTarget: BROWSERS,
      // Terser takes seconds, so only the file that websites load gets it.
      ...(extension === 'js' && { minify: 'terser', terserOptions: { ecma: 2020, compress: { passes: 3 } } }),
      rolldownOptions: {
        preserveEntrySignatures: 'allow-extension',
        checks: { bundlerTimings: false },
        output: [
          {
            minify: true,
            entryFileNames: `widget.${extension}`,
            chunkFileNames: `widget/[name]-[hash].${extension}`,
            ...(extension === 'js' && CLASSIC),
          },
        ],
      },
    },
  };
}

/** `--mode widget`, `portal`, `server` or `engine` builds only that part. */
const PARTS: Record<string, string[]> = {
  widget: ['widget', 'widgetModule', 'examples'],
  portal: ['client', 'tooOld'],
  server: ['ssr'],
  engine: ['engine'],
};

function build(mode: string): UserConfig {
  return {
    root: at('portal/app'),
    logLevel: 'warn',
    plugins: [
      widgetPlugins(at('widget')),
      serviceWorker(at('dist/portal'), BROWSERS),
      // gzip and brotli at their best levels. Below a kilobyte a file fits in one packet as it is.
      compression({ include: /^(widget|assets\/|custom-elements).*\.(m?js|css|svg|json)$/, threshold: 1024 }),
    ],
    environments: {
      widget: widget('widget/main.ts', 'js'),
      widgetModule: widget('widget/module.ts', 'mjs'),
      examples: {
        consumer: 'client',
        build: {
          outDir: at('dist/examples/react'),
          emptyOutDir: true,
          copyPublicDir: false,
          rolldownOptions: { input: at('examples/react/app.tsx'), output: { entryFileNames: 'app.js' } },
        },
      },
      engine: {
        consumer: 'client',
        build: {
          outDir: at('dist'),
          emptyOutDir: false,
          copyPublicDir: false,
          minify: false,
          lib: { entry: at('shared/engine/index.ts'), formats: ['es'], fileName: () => 'engine.js' },
        },
      },
      client: {
        build: {
          target: BROWSERS,
          outDir: at('dist/portal'),
          emptyOutDir: true,
          manifest: true,
          rolldownOptions: { output: { codeSplitting: chunks } },
          assetsInlineLimit: 0,
          // Or the first screen would carry the names of all scripts of all pages.
          modulePreload: {
            polyfill: false,
            resolveDependencies: (_, scripts, { hostType }) => (hostType === 'html' ? scripts : []),
          },
        },
      },
      tooOld: {
        consumer: 'client',
        build: {
          outDir: at('dist'),
          emptyOutDir: false,
          copyPublicDir: false,
          target: 'es2015',
          lib: { entry: at('portal/app/too-old.ts'), formats: ['iife'], name: 'Lamel', fileName: () => 'too-old.js' },
        },
      },
      ssr: {
        build: {
          outDir: at('dist/server'),
          emptyOutDir: true,
          copyPublicDir: false,
          target: 'node20',
          rolldownOptions: {
            input: {
              cli: at('portal/server/main/cli/main.ts'),
              'book-worker': at('portal/server/catalogue/book/worker.ts'),
              'import-worker': at('portal/server/office/import/worker.ts'),
              'pdf-worker': at('portal/server/core/pdf/worker.ts'),
              'proof-worker': at('portal/server/catalogue/proof/worker.ts'),
              'sheets-worker': at('portal/server/core/sheets/worker.ts'),
            },
            output: { chunkFileNames: '[name]-[hash].js' },
          },
        },
      },
    },
    builder: {
      async buildApp(builder): Promise<void> {
        for (const name of PARTS[mode] ?? Object.values(PARTS).flat()) {
          const environment = builder.environments[name];
          // Both builds of the widget put their chunks here.
          if (name === 'widget') rmSync(at('dist/widget'), { recursive: true, force: true });
          if (environment) await builder.build(environment);
        }
      },
    },
  };
}

/** Server tests that are about something else than SQL: files, documents, declarations, who gets in. PostgreSQL skips them. */
const WITHOUT_SQL = [
  'core/{files,pdf,sheets,threads}/*',
  'catalogue/{book,case-sheet,fit,import-book,imports,load,parts-sheet,pictures,stored-json}',
  'assembly/no-prices',
  'content/sanitise',
  'integrations/{addresses,docs,openapi}',
  'main/{access/*,catalogue-commands,grid-command,one-sale}',
  'promises/programs',
  'quotes/documents',
  'workshop/documents',
];

/** Long ones that a quick run leaves to SQLite. On PostgreSQL it keeps every route, the races, upgrades and a restore. */
const EXTRA = [
  'accounts/{logging-in,passwords,two-factor,mail}',
  'assembly/{fitting,misfits,replacing}',
  'catalogue/{price-books,proof}',
  'closing/{customer-link,leaving,measuring}',
  'customers/undelivered',
  'leads/{checkout,photo}',
  'lines/charges',
  'main/{backup,edits/*,kills/*,model/*,operating,payments}',
  'office/large-import',
  'offline/*',
  'orders/after-ordering',
  'payments/{bookkeeping,links,terms}',
  'quotes/{editing,lifecycle,vat}',
  'requests/requests',
];

const NOT_ON_POSTGRES = [...WITHOUT_SQL, ...(process.env.TEST_QUICK ? EXTRA : [])].map(
  (name) => `tests/portal/server/${name}.test.ts`,
);

const tests: ViteUserConfig = {
  test: {
    testTimeout: 90_000,
    hookTimeout: 90_000,
    // The default leaves a core free, which on two cores is half the machine.
    // In CI the browsers keep both busy, and a second worker would only load and warm up the server once more.
    maxWorkers: process.env.CI ? 1 : Math.min(availableParallelism(), 6),
    // The run on PostgreSQL and the one on SQLite transform the same files.
    experimental: { fsModuleCache: true },
    projects: [
      { extends: true, test: { name: 'shared', include: ['tests/shared/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: {
          name: 'server',
          include: ['tests/portal/server/**/*.test.ts'],
          globalSetup: ['tests/support/fresh-build.ts', 'tests/support/template.ts'],
          exclude: process.env.TEST_DATABASE_URL ? NOT_ON_POSTGRES : [],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'react',
          include: ['tests/{widget,portal/app}/**/*.test.{ts,tsx}'],
          environment: './tests/support/page-environment.ts',
          isolate: false,
        },
      },
      {
        extends: true,
        resolve: {
          alias: Object.entries(PREACT).map(([id, replacement]) => ({
            find: new RegExp(`^${id}$`),
            replacement: replacement.replace('@', ''),
          })),
        },
        test: {
          name: 'preact',
          include: ['tests/widget/**/*.test.{ts,tsx}'],
          environment: './tests/support/page-environment.ts',
          isolate: false,
          server: { deps: { inline: ['@nanostores/react', /preact/] } },
        },
      },
    ],
  },
};

export default defineConfig(({ command, mode }) => (command === 'build' ? build(mode) : tests));
