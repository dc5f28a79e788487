import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const manifest = () =>
  JSON.parse(readFileSync(new URL('../../dist/portal/.vite/manifest.json', import.meta.url), 'utf8'));

test('no page needs more than 60 scripts, and none of them imports in a circle', () => {
  const built = manifest();
  expect(Object.keys(built)).toContain('quotes/QuotePage.tsx');
  for (const [name, { imports }] of Object.entries(built)) {
    const needed = new Set(imports);
    for (const one of needed) for (const next of built[one].imports ?? []) needed.add(next);
    expect(needed.size, name).toBeLessThan(60);
    // In a circle a script can run before the constants that it reads.
    expect(needed.has(name), name).toBe(false);
  }
});
