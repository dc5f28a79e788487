import { beforeAll, describe, expect, test } from 'vitest';
import { allRoutes } from '../../../../../portal/server/main/app.ts';
import { withTheirs } from '../../../../../shared/stores/refusals.ts';
import { blankPdfs } from '../../../../support/blank-pdfs.ts';
import { refusal } from '../../../../support/client.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';
import { nameOf } from '../access/people.ts';
import { mayUpdate, type Scene } from './entries.ts';

blankPdfs();

const entries = Object.values(import.meta.glob('./records/*.ts', { eager: true, import: 'default' })).flat(2);
const server = testServer({ catalogue: smallCatalogue() });
let scene: Scene;

beforeAll(async () => {
  scene = { server, owner: await server.as('adviseur'), admin: await server.as('beheer') };
});

const at = (values, path: string) => path.split('.').reduce((inner, name) => inner[name], values);

function put(values, path: string, value) {
  const [name, ...rest] = path.split('.');
  return { ...values, [name]: rest.length ? put(values[name], rest.join('.'), value) : value };
}

test('every route that may change a record has an entry in records/', () => {
  const listed = new Set(entries.map(({ endpoint }) => nameOf(endpoint)));
  const needed = allRoutes().flatMap(({ endpoint }) => (mayUpdate(endpoint) ? nameOf(endpoint) : []));
  expect(needed.filter((name) => !listed.has(name))).toEqual([]);
});

describe.each(entries.filter(({ make }) => make).map((entry) => [nameOf(entry.endpoint), entry]))(
  '%s',
  (_, { endpoint, fields, make }) => {
    /** A page that has read the record. `save` sends all of its fields, as a form does. */
    async function pageOn(subject) {
      const { keys, input = (values, base) => ({ ...keys, ...values, base }) } = subject;
      const client = subject.client ?? (['admin', 'workshop'].includes(endpoint.access) ? scene.admin : scene.owner);
      const seen = await subject.read();
      const changed = (name, value) => put(seen, name, fields[name].isSet ? [...at(seen, name), value] : value);
      return { seen, changed, save: (values, base = seen) => client(endpoint, input(values, base)) };
    }

    test('a page left open keeps what it did not touch, and is refused on what both changed', async () => {
      const subject = await make(scene);
      const names = Object.keys(fields);
      const named = [...names, ...Object.keys(subject.keys ?? {}), ...(subject.others ?? []), 'base'];
      const declared = Object.keys((subject.shape ?? endpoint.input).schema);
      expect(declared.filter((key) => !named.some((name) => name.split('.')[0] === key))).toEqual([]);

      for (const [place, name] of names.entries()) {
        const [theirs, mine] = fields[name];
        const [stale, fresh] = [await pageOn(subject), await pageOn(subject)];
        await fresh.save(fresh.changed(name, theirs));
        // Its answer was lost.
        await fresh.save(fresh.changed(name, theirs));
        const saved = await subject.read();
        expect(at(saved, name), name).not.toEqual(at(stale.seen, name));

        await stale.save(stale.seen);
        expect(await subject.read(), name).toEqual(saved);

        if (mine !== undefined && fields[name].isSet) {
          await stale.save(stale.changed(name, mine));
          expect(new Set(at(await subject.read(), name)), name).toEqual(new Set([...at(saved, name), mine]));
          await fresh.save(put(saved, name, at(stale.seen, name)), saved);
          expect(new Set(at(await subject.read(), name)), name).toEqual(new Set([...at(stale.seen, name), mine]));
        } else if (mine !== undefined) {
          const { status, body } = await refusal(stale.save(stale.changed(name, mine)));
          expect([status, Object.values(body.conflicts ?? {})], name).toEqual([409, [at(saved, name)]]);
          expect(await subject.read(), name).toEqual(saved);
          await stale.save(stale.changed(name, mine), withTheirs(stale.seen, body.conflicts));
          expect(at(await subject.read(), name), name).toEqual(mine);
        }

        // A change to another field goes through, and leaves this one.
        const other = names[place - 1];
        if (!other || fields[other].isSet || fields[other].length < 2) continue;
        const before = await subject.read();
        await stale.save(stale.changed(other, fields[other][0]));
        expect(await subject.read(), other).toEqual(put(before, other, fields[other][0]));
      }
      await subject.after?.();
    });
  },
);
