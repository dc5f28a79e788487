import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PRIVATE_NAMES } from '../../widget/build/terser.ts';

/** The files that declare what is public, stored, or sent between the widget and the server. */
const CONTRACTS = [
  'widget/types.ts',
  'widget/texts.ts',
  'widget/ui/texts.ts',
  'shared/engine/product.ts',
  'shared/drawing/types.ts',
  'shared/drawing/ral-search.ts',
  'shared/api/embed.ts',
  'shared/api/line.ts',
  'shared/api/checkout.ts',
];

test.each(CONTRACTS)('the minifier renames no property of %s', (file) => {
  const code = readFileSync(file, 'utf8')
    .replace(/\/\*[\s\S]*?\*\//g, '')
    .replace(/^export function.*\n( .*\n)*/gm, '');
  const declared = [...code.matchAll(/([\w$]+)\??[:(]/g)].map(([, name]) => name);
  expect(declared.length).toBeGreaterThan(2);
  expect(PRIVATE_NAMES.filter((name) => declared.includes(name))).toEqual([]);
});
