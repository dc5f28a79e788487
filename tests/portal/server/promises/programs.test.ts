import { spawnSync } from 'node:child_process';
import { mkdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pages } from '../../../../portal/app/pages.ts';
import { createEngine } from '../../../../shared/engine/index.ts';
import { runHosted } from '../../../support/hosted.ts';
import { released } from '../../../support/release.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import { scratch } from '../main/installation.ts';
import { uncorrected } from './corrections.ts';
import { breaks } from './differences.ts';

const root = join(import.meta.dirname, '../../../..');
const was = released('interfaces.json');
const readJson = async (path) => JSON.parse(await readFile(join(root, path), 'utf8'));
const expectAll = (names: string[], kept: string[]) => expect(names.filter((name) => !kept.includes(name))).toEqual([]);

const bodyOf = ({ content = {} } = {}) => Object.values(content)[0]?.schema;

/** Path, query, headers and body as one object, as the server reads them. */
function inputOf({ parameters, requestBody }) {
  const { properties = {}, required = [] } = bodyOf(requestBody) ?? {};
  return {
    type: 'object',
    properties: { ...properties, ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])) },
    required: [...required, ...parameters.filter((one) => one.required).map(({ name }) => name)],
  };
}

function* routeBreaks(old, current) {
  for (const [path, methods] of Object.entries(old.paths)) {
    for (const [method, before] of Object.entries(methods)) {
      const [at, now] = [`${method.toUpperCase()} ${path}`, current.paths[path]?.[method]];
      if (!now) {
        yield `${at} is gone`;
        continue;
      }
      const proofs = before.security.map((proof) => JSON.stringify(proof));
      if (now.security.length && !now.security.some((proof) => proofs.includes(JSON.stringify(proof))))
        yield `${at} demands ${JSON.stringify(now.security)}`;
      for (const type of Object.keys(before.requestBody?.content ?? {}))
        if (!now.requestBody?.content[type]) yield `${at} refuses ${type}`;
      yield* breaks(inputOf(before), inputOf(now), 'request', `${at} input`);
      const answer = bodyOf(before.responses[200]);
      if (answer) yield* breaks(answer, bodyOf(now.responses[200]), 'answer', `${at} answer`);
    }
  }
  for (const [event, { post }] of Object.entries(old.webhooks))
    yield* breaks(bodyOf(post.requestBody), bodyOf(current.webhooks[event]?.post.requestBody), 'answer', event);
}

describe('the server', () => {
  const server = testServer({ catalogue: smallCatalogue() });

  test('has every route and webhook, demands no more input, and gives every answer field', async () => {
    const current = await (await fetch(`${server.url}/api/openapi.json?all=1`)).json();
    expect(uncorrected([...routeBreaks(released('routes.json.gz'), current)])).toEqual([]);
  });

  test.each(was.files)('serves %s', async (path) => {
    expect((await fetch(server.url + path)).status).toBe(200);
  });
});

test('the comparison of routes sees each kind of break, and lets additions pass', () => {
  const [old, changed] = [released('routes.json.gz'), released('routes.json.gz')];
  const { post } = changed.paths['/api/v1/orders'];
  const [input, answer] = [bodyOf(post.requestBody), bodyOf(post.responses[200])];
  input.properties.extra = answer.properties.extra = { type: 'string' };
  answer.required.push('extra');
  expect([...routeBreaks(old, changed)]).toEqual([]);

  delete changed.paths['/api/cart'].get;
  input.required.push('extra', 'comment');
  input.properties.customer_name.maxLength = 1;
  input.properties.delivery_method.enum = ['delivery'];
  delete input.properties.lines.items.properties.remark;
  delete answer.properties.number;
  answer.properties.status.type = ['string', 'null'];
  answer.required = answer.required.filter((name) => name !== 'id');
  expect([...routeBreaks(old, changed)].map((line) => line.replace('POST /api/v1/orders ', '')).sort()).toEqual([
    'GET /api/cart is gone',
    'answer.id can be absent',
    'answer.number is gone',
    'answer.status can be null',
    'input.comment is demanded',
    'input.customer_name has a lower maxLength',
    'input.delivery_method refuses pickup',
    'input.extra is demanded',
    'input.lines[].remark is gone',
  ]);
});

test('the portal has every page', () => {
  const pattern = (path) => path.replace(/:\w+/g, ':');
  expectAll(
    was.pages.map(pattern),
    pages.map(({ path }) => pattern(path)),
  );
});

test('the package has every export and type', async () => {
  const { exports, bin } = await readJson('package.json');
  expectAll([...was.exports, ...was.bin], Object.keys({ ...exports, ...bin }));
  const dir = await scratch();
  await mkdir(join(dir, 'node_modules'));
  await symlink(root, join(dir, 'node_modules/lamel'));
  const program = [
    `import { ${was.engine.functions} } from 'lamel/engine';`,
    ...Object.entries(was.types).map(([module, names]) => `import type { ${names} } from '${module}';`),
  ];
  await writeFile(join(dir, 'program.mts'), program.join('\n'));
  const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', 'program.mts'];
  const tsc = spawnSync(join(root, 'node_modules/.bin/tsc'), flags, { cwd: dir, encoding: 'utf8' });
  expect(tsc).toMatchObject({ stdout: '', status: 0 });
});

test("the engine takes the release's products, and accepts what it accepted", () => {
  const { reading, pricing } = released('answers.json.gz');
  const { products } = reading.find(({ route }) => route === 'GET /api/embed/pk_demo').answer;
  for (const { body, answer } of pricing) {
    const engine = createEngine(products.find(({ slug }) => slug === body.lines[0].product));
    for (const method of was.engine.methods) expect(engine).toHaveProperty(method);
    for (const { answers } of answer.lines) expect(engine.resolve(answers)).toMatchObject({ finished: true, answers });
  }
});

test('the elements have every attribute, method, event, slot, part, CSS variable and text', async () => {
  const declared = (await readJson('dist/custom-elements.json')).modules.flatMap(({ declarations }) => declarations);
  for (const [tag, kinds] of Object.entries(was.elements)) {
    const element = declared.find(({ tagName }) => tagName === tag);
    for (const [kind, names] of Object.entries(kinds))
      expectAll(
        names,
        element[kind].map(({ name }) => name),
      );
  }
  const modules = Object.values(import.meta.glob('../../../../widget/**/*texts.ts', { eager: true }));
  expectAll(was.texts, modules.flatMap(Object.values).flatMap(Object.keys));
});

test.each(Object.entries(was.commands))('lamel %s has every flag', async (command, flags) => {
  const given = Object.entries(flags).map(([flag, type]) => (type === 'string' ? `--${flag}=1` : `--${flag}`));
  // The first flag that it does not know stops the command, before it does anything.
  expect((await runHosted([command, ...given, '--never-known'])).output).toContain("'--never-known'");
});
