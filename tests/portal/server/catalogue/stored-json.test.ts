import { expect, test } from 'vitest';
import { itemJson, readStored, versionJson } from '../../../../portal/server/catalogue/stored-json.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

test.each([0, 1, 200, 401])('%i parts are stored as plain JSON, and read from one line as from many', async (count) => {
  const parts = Array.from({ length: count }, (_, at) => ({ code: `${at}`, name: 'Twee\nregels ]}, "€"' }));
  const catalogue = { ...smallCatalogue(), parts };
  for (const [value, json] of [
    [catalogue, await versionJson(catalogue)],
    [parts, await itemJson(parts)],
  ])
    expect([JSON.parse(json), await readStored(json), await readStored(JSON.stringify(value))]).toEqual([
      value,
      value,
      value,
    ]);
});
