import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

// A stylesheet stays once its page has been open, so a shared name breaks a page only after a visit to the other.
test('no class is styled by two stylesheets of the portal', () => {
  const classes = readdirSync('portal/app', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.css'))
    .flatMap((file) => [...new Set(readFileSync(join('portal/app', file), 'utf8').match(/^\.[\w-]+(?= \{|,)/gm))]);
  expect(classes.length).toBeGreaterThan(100);
  expect(classes.filter((name, place) => classes.indexOf(name) !== place)).toEqual([]);
});
