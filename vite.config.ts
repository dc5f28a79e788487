import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import type { EnvironmentOptions, UserConfig } from 'vite';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { PREACT, widgetPlugins } from './widget/build/plugins.ts';
import { TERSER } from './widget/build/terser.ts';
import { trim } from './widget/build/trim.ts';

const at = (path: string): string => resolve(import.meta.dirname, path);

function widget(entry: string, format: 'iife' | 'es', file: string): EnvironmentOptions {
  return {
    consumer: 'client',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: at('dist'),
      emptyOutDir: false,
      copyPublicDir: false,
      lib: { entry: at(entry), formats: [format], name: 'Lamel', fileName: () => file },
      // The first browsers with nested CSS, container queries and `:has()`.
      target: ['chrome112', 'firefox121', 'safari16.5'],
      cssTarget: ['chrome120', 'firefox121', 'safari17.2'],
      // Terser takes seconds, so only the file that websites load gets it.
      ...(format === 'iife' && TERSER),
      rolldownOptions: { output: { minify: true }, checks: { bundlerTimings: false } },
    },
  };
}

/** `--mode widget`, `portal`, `server` or `engine` builds only that part. */
const PARTS: Record<string, string[]> = {
  widget: ['widget', 'widgetModule', 'examples'],
  portal: ['client'],
  server: ['ssr'],
  engine: ['engine'],
};

function build(mode: string): UserConfig {
  return {
    root: at('portal/app'),
    logLevel: 'warn',
    plugins: [widgetPlugins(at('widget'))],
    environments: {
      widget: widget('widget/main.ts', 'iife', 'widget.js'),
      widgetModule: widget('widget/module.ts', 'es', 'widget.mjs'),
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
      client: { build: { outDir: at('dist/portal'), emptyOutDir: true, manifest: true, assetsInlineLimit: 0 } },
      ssr: {
        build: {
          outDir: at('dist/server'),
          emptyOutDir: true,
          copyPublicDir: false,
          target: 'node20',
          rolldownOptions: {
            input: {
              cli: at('portal/server/main/cli/main.ts'),
              'pdf-worker': at('portal/server/core/pdf/worker.ts'),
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
          if (environment) await builder.build(environment);
        }
      },
    },
  };
}

const tests: ViteUserConfig = {
  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    // The default leaves a core free, which on two cores is half the machine.
    maxWorkers: Math.min(availableParallelism(), 6),
    projects: [
      { extends: true, test: { name: 'shared', include: ['tests/shared/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'server', include: ['tests/portal/server/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: { name: 'react', include: ['tests/{widget,portal/app}/**/*.test.{ts,tsx}'], environment: 'happy-dom' },
      },
      {
        extends: true,
        plugins: [trim],
        resolve: {
          alias: Object.entries(PREACT).map(([id, replacement]) => ({
            find: new RegExp(`^${id}$`),
            replacement: replacement.replace('@', ''),
          })),
        },
        test: {
          name: 'preact',
          include: ['tests/widget/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          server: { deps: { inline: ['@nanostores/react', /preact/] } },
        },
      },
    ],
  },
};

export default defineConfig(({ command, mode }) => (command === 'build' ? build(mode) : tests));
