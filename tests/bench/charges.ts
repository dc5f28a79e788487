import { RAL_COLOURS } from '../../shared/drawing/ral.ts';
import { largeBook } from '../shared/engine/large-books.ts';
import { seeded } from '../shared/engine/random.ts';
import { randomWalk } from '../shared/engine/walk.ts';
import { buildModule } from './built-engine.ts';
import { busy, figure, median, ms, type Row } from './measure.ts';

const SIZES = [50, 500];
const WARM_UP = 10;
const ROUNDS = 31;
const TERMS = {
  discount: 4000,
  productDiscounts: {},
  markup: 1000,
  purchase_vat_percent: 21,
  consumer_vat_percent: 21,
};

/** Orders in which every line differs and half are in a special colour, a new one for every ten lines. */
export default async function charges(): Promise<Row[]> {
  const { compileProduct } = await (await buildModule('../catalogue/compile-product')).load();
  const { createCharger } = await (await buildModule('../pricing/charges')).load();
  const catalogue = largeBook(1);
  const { engine, price } = compileProduct(catalogue.products[0], catalogue);
  const chargesOf = createCharger(catalogue);
  const drafts = [];
  for (let seed = 0; drafts.length < Math.max(...SIZES); seed++) {
    const { answers } = randomWalk(engine, seeded(seed)).end;
    const own =
      drafts.length % 2 ? { ...answers, doek: `EIGEN:${RAL_COLOURS[Math.floor(drafts.length / 10)].code}` } : answers;
    if (engine.check(own).ok) drafts.push({ product: 'boek', answers: own, quantity: 1 + (seed % 3) });
  }

  const works = SIZES.flatMap((size) => {
    const priced = () =>
      drafts
        .slice(0, size)
        .map((line) => ({ ...line, purchase_cents: price(engine.check(line.answers).answers).list_cents }));
    const lines = priced();
    return [() => chargesOf(priced(), TERMS, true), () => chargesOf(lines, TERMS, true)];
  });
  const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => works.map(busy)).slice(WARM_UP);
  const [smallOrder, smallCharges, order, alone] = works.map((_, at) => median(rounds.map((round) => round[at])));
  const row = (what: string, large: number, small: number): Row => ({
    measure: `${what} of ${SIZES[1]} lines, median`,
    ours: `${ms(large)} (${figure(large / small)}×)`,
    peer: `${ms(small)}, ${SIZES[0]} lines`,
    target: 'at most 12×',
    met: large <= 12 * small,
  });
  return [
    row('Checks, prices and charges', order, smallOrder),
    row(`The ${works[3]().length} charges`, alone, smallCharges),
  ];
}
