import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { blankPdfs } from '../../../../support/blank-pdfs.ts';
import type { Client } from '../../../../support/client.ts';
import { badConnection } from '../../../../support/network.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';
import { assemblyWorld } from './assembly.ts';
import { cartWorld } from './cart.ts';
import { quoteWorld } from './quote.ts';

blankPdfs();

/** For a longer hunt: `MODEL_RUNS=200 MODEL_SEED=2`. */
const numRuns = Number(process.env.MODEL_RUNS ?? 3);
const seed = Number(process.env.MODEL_SEED ?? 1);

const server = testServer({ catalogue: smallCatalogue() });
let clients: Client[];

beforeAll(async () => {
  clients = [await server.as('adviseur'), await server.as('dealer'), await server.as('monteur')];
});

const whole = fc.noBias(fc.nat(719));
const fate = fc.constantFrom(undefined, undefined, undefined, undefined, 'unsent', 'unanswered', 'unanswered');
/** `fates` are those of the action's first calls. */
const step = fc.record({ who: whole, action: whole, n: whole, fates: fc.array(fate, { maxLength: 3 }) });

/** Two real pages, each left as stale as chance has it, act in turn. After each action the stored record is judged. */
async function play(createWorld, steps) {
  await server.db.deleteFrom('throttles').execute();
  let [fates, count] = [[], 0];
  const connect = (client) => badConnection(client, () => fates.shift());
  const world = await createWorld({ server, clients, connect, next: () => ++count });
  let stored = await world.read();

  async function judge(page, act) {
    const result = await act();
    fates = [];
    const before = stored;
    stored = await world.read();
    page.intents.holdTo({ ...before, revision: stored.revision }, stored);
    page.after(stored, before);
    return result;
  }

  for (const { who, action, n, fates: planned } of steps) {
    const page = world.pages[who % 2];
    fates = [...planned];
    await judge(page, () => page.actions[action % page.actions.length](n));
  }
  // With a good connection, whatever is still on a page can be saved.
  for (const page of world.pages) {
    for (let tries = 0; await judge(page, page.finish); tries++) expect(tries, 'a page is stuck').toBeLessThan(8);
  }
  await world.end?.();
}

test.each([
  ['a cart', cartWorld],
  ['a quote', quoteWorld],
  ['an assembly order', assemblyWorld],
])(
  'two people at %s, on a bad connection: nothing is doubled, lost or overwritten unseen',
  async (_, createWorld) => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), (steps) =>
      play(createWorld, steps),
    );
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
  },
  30_000 + numRuns * 10_000,
);
