import { defineConfig } from 'vitest/config';

const preact = [
  { find: /^react(-dom)?$/, replacement: 'preact/compat' },
  { find: /^react-dom\/client$/, replacement: 'preact/compat/client' },
  { find: /^react\/jsx(-dev)?-runtime$/, replacement: 'preact/jsx-runtime' },
];

export default defineConfig({
  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'shared', include: ['tests/shared/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'server', include: ['tests/portal/server/**/*.test.ts'], isolate: false } },
      {
        extends: true,
        test: { name: 'react', include: ['tests/{widget,portal/app}/**/*.test.{ts,tsx}'], environment: 'happy-dom' },
      },
      {
        extends: true,
        resolve: { alias: preact },
        test: {
          name: 'preact',
          include: ['tests/widget/**/*.test.{ts,tsx}'],
          environment: 'happy-dom',
          server: { deps: { inline: ['@nanostores/react'] } },
        },
      },
    ],
  },
});
