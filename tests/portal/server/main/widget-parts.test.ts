import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });

test("a release keeps its widget's views, and serves those that an earlier one kept", async () => {
  await Promise.all([server.runJob('widget parts'), server.runJob('widget parts')]);
  const own = readdirSync('dist/widget').filter((name) => /\.m?js$/.test(name));
  expect(own.length).toBeGreaterThan(4);
  for (const name of own)
    expect(Buffer.from(await server.services.files.get(`widget/${name}`))).toEqual(readFileSync(`dist/widget/${name}`));

  // A backup takes the files that have a row.
  const rows = await server.db.selectFrom('files').selectAll().where('kind', '=', 'widget').execute();
  expect(rows.map(({ name }) => name).sort()).toEqual(own.sort());

  const path = 'widget/CheckoutDialog-earlier.js';
  await server.services.files.put(path, Buffer.from('earlier()'));
  await server.db
    .insertInto('files')
    .values({ ...rows[0], path })
    .execute();
  const response = await fetch(`${server.url}/widget/CheckoutDialog-earlier.js`);
  expect([await response.text(), Object.fromEntries(response.headers)]).toMatchObject([
    'earlier()',
    { 'content-type': 'text/javascript; charset=utf-8', 'access-control-allow-origin': '*' },
  ]);
  await server.services.files.put('other/secret.js', Buffer.from('secret'));
  for (const name of ['never.js', '..%2Fother%2Fsecret.js'])
    expect((await fetch(`${server.url}/widget/${name}`)).status).toBe(404);
});
