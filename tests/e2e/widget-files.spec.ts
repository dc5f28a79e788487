import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { codeBlocks, readDoc } from '../support/docs.ts';

const ROOT = join(import.meta.dirname, '../..');
const built = (name: string) => readFileSync(join(ROOT, 'dist', name));
const reference = readDoc('elements.md');

test('widget.js is at most 50,000 bytes gzipped', () => {
  expect(gzipSync(built('widget.js')).length).toBeLessThanOrEqual(50_000);
});

test('the module can be imported on a server, and leaves no global but that of nanostores', () => {
  const script = `const before = Object.keys(globalThis); await import('lamel/widget');
    console.log(JSON.stringify(Object.keys(globalThis).filter((name) => !before.includes(name))));`;
  expect(`${execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT })}`).toBe(
    '["nanostoresGlobal"]\n',
  );
});

test("the typings hold the manual's component and DOM events, and refuse a mistake", () => {
  const project = mkdtempSync(join(tmpdir(), 'lamel-types-'));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/lamel'));
  symlinkSync(join(ROOT, 'node_modules/@types'), join(project, 'node_modules/@types'));
  writeFileSync(
    join(project, 'page.tsx'),
    `${codeBlocks(readDoc('embedding.md'), 'tsx')[0]}
    document.addEventListener('lamel-lead', ({ detail }) => detail.id.toFixed());
    document.querySelector('lamel-cart')?.getCart().then(({ count }) => count.toFixed());
    // @ts-expect-error
    document.addEventListener('lamel-error', ({ detail }) => detail.cart);
    // @ts-expect-error
    <lamel-cart variant="popup" />;`,
  );
  const flags = '--noEmit --strict --jsx react-jsx --module preserve --target es2022 page.tsx'.split(' ');
  const { status, stdout } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), flags, { cwd: project });
  rmSync(project, { recursive: true });
  expect([status, `${stdout}`]).toEqual([0, '']);
});

test('the manifest names the whole interface, and the manual names all that is in the manifest', () => {
  const [configurator, cart] = JSON.parse(`${built('custom-elements.json')}`).modules[0].declarations;
  const names = (entries) => entries.map(({ name }) => name);
  const methods = ['getCart', 'addLine', 'updateLine', 'removeLine', 'clearCart'];
  expect([configurator.tagName, cart.tagName]).toEqual(['lamel-configurator', 'lamel-cart']);
  expect(names(configurator.members)).toEqual(['shop', 'api', 'texts', 'product', 'answers', 'steps', ...methods]);
  expect(names(cart.members)).toEqual(['shop', 'api', 'texts', 'variant', ...methods, 'show']);
  expect(cart.events).toHaveLength(9);
  expect(cart.events[0]).toEqual({
    name: 'lamel-ready',
    description: 'The element has loaded and can be used.',
    type: { text: 'CustomEvent<{ cart: LamelCart }>' },
  });

  const chunks = readdirSync(join(ROOT, 'dist/widget')).filter((name) => name.endsWith('.js'));
  const script = [built('widget.js'), ...chunks.map((name) => built(`widget/${name}`))].join();
  const parts = [...script.matchAll(/\bpart:[`"'](\w+)/g)].map(([, part]) => part);
  expect(new Set(names([...configurator.cssParts, ...cart.cssParts]))).toEqual(new Set(parts));
  // A page can set what the host passes on, and what the styles read without defining it.
  const variables = [...script.matchAll(/--page-[\w-]+:var\((--lamel-[\w-]+)\)|var\((--lamel-[\w-]+),/g)];
  expect(new Set(names(cart.cssProperties))).toEqual(new Set(variables.map(([, passed, read]) => passed ?? read)));
  for (const element of [configurator, cart]) {
    for (const kind of ['members', 'events', 'slots', 'cssParts', 'cssProperties'])
      for (const name of names(element[kind])) expect(reference).toContain(`\`${name.replace('--lamel-', '')}`);
  }
});
