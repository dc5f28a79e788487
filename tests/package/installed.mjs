// Installs the package outside the checkout and uses it as a customer does. It needs the registry, so `npm test` leaves
// it out. With LAMEL_PACKAGE set to a git URL, it installs that in place of the built tarball.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';

const root = join(import.meta.dirname, '../..');
const dir = mkdtempSync(join(tmpdir(), 'lamel-package-'));
const run = (command, args, cwd = dir) => execFileSync(command, args, { cwd, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(dir, name), text);

const SHUTTER = `breedte=900 hoogte=900 lamel=L38 bediening=RADIO bedieningszijde=RECHTS kastvorm=SCHUIN kast=137
  kabeluitvoer=ACHTER kabellengte=3 zender=1K geleider_links=G53 geleider_rechts=G53 voorboren=VOOR kleur_kast=7016
  kleur_geleiders=7016 kleur_lamellen=7016 kleur_onderlijst=7016`.split(/\s+/);

before(() => {
  const pack = () => run('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', dir], root).trim();
  write('package.json', '{"private": true, "type": "module"}');
  const source = process.env.LAMEL_PACKAGE ?? join(dir, pack().split('\n').at(-1));
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source]);
});
after(() => rmSync(dir, { recursive: true, force: true }));

test('--version and --help', () => {
  assert.equal(run('npx', ['lamel', '--version']).trim(), JSON.parse(readFileSync(join(root, 'package.json'))).version);
  assert.match(run('npx', ['lamel', '--help']), /lamel demo.*lamel restore/s);
});

test('the widget and the engine import in Node, and have types', () => {
  run('node', ['--input-type=module', '-e', "await import('lamel/widget'); await import('lamel/engine')"]);
  write(
    'use.ts',
    `import 'lamel/widget';
     import { createEngine, type PublicProduct } from 'lamel/engine';
     export const finished = (product: PublicProduct): boolean => createEngine(product).resolve({}).finished;
     document.addEventListener('lamel-cart-change', (event) => event.detail.cart.count satisfies number);
     // @ts-expect-error
     createEngine('rolluik');`,
  );
  run(join(root, 'node_modules/.bin/tsc'), [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
    'use.ts',
  ]);
});

test("the first release's backup is restored, and its catalogue gives the same price from there as from its files", () => {
  const released = join(root, 'tests/fixtures/0.1.0');
  const lamel = (...args) => run(join(dir, 'node_modules/.bin/lamel'), args);
  lamel('restore', join(released, 'backup.gz'), '--data', 'released');
  // The version that was live when the files were made. A later one has been planned.
  lamel('export', 'exported', '--data', 'released', '--version', '2');
  run('tar', ['-xzf', join(released, 'catalogue.tar.gz')]);
  const [exported, files] = ['exported', 'catalogue'].map((folder) =>
    JSON.parse(lamel('configure', folder, 'rolluik', ...SHUTTER)),
  );
  assert.ok(exported.price.list_cents > 0);
  assert.deepEqual(exported, files);
});

test('the demo serves the portal and the widget, and a dealer orders a configured product', async (context) => {
  const demo = spawn(join(dir, 'node_modules/.bin/lamel'), ['demo', '--port', '0'], {
    cwd: dir,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(demo, 'exit');
  context.after(() => demo.kill() && exited);
  const [url] = /http:\/\/localhost:\d+/.exec(await Promise.race([once(demo.stdout, 'data'), exited]));
  const cookies = new Map();
  const call = async (path, body) => {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, 'x-xsrf-token': cookies.get('XSRF-TOKEN') };
    const answer = await fetch(url + path, { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
    assert.ok(answer.ok, `${path} answered ${answer.status}`);
    for (const set of answer.headers.getSetCookie()) cookies.set(...set.split(';')[0].split('='));
    return answer;
  };
  assert.match(await (await call('/widget.js')).text(), /lamel-cart-change/);
  await call(/\/assets\/[^"]+\.js/.exec(await (await call('/login')).text())[0]);

  const { createEngine } = await import(join(dir, 'node_modules/lamel/dist/engine.js'));
  const { products } = await (await call('/api/embed/pk_demo')).json();
  const shutter = products.find(({ slug }) => slug === 'rolluik');
  const { answers } = createEngine(shutter).resolve({ breedte: 2000, hoogte: 2000 }, { defaults: true });
  const options = Object.entries(answers).map(([featureCode, value]) =>
    typeof value === 'number' ? { featureCode, value } : { featureCode, optionCode: value },
  );
  await call('/sanctum/csrf-cookie');
  await call('/api/authentication/login', { email: 'dealer@example.com', password: 'zonwering-demo' });
  const items = [{ product_type: 'rolluik', quantity: 1, reference: 'Keuken', options }];
  const { id } = await (await call('/api/order/create', { customer_name: 'Pakket', items })).json();
  assert.equal((await (await call(`/api/order/${id}`)).json()).customer_name, 'Pakket');
  assert.match(await (await call(`/api/order/${id}/pdf`)).text(), /^%PDF/);
});
