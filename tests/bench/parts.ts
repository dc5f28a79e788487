import { compileCatalogue } from '../../portal/server/catalogue/live.ts';
import { findArticles } from '../../portal/server/lines/parts/find-articles.ts';
import type { Part } from '../../shared/pricing/catalogue.ts';
import { fold } from '../../shared/text/fold.ts';
import { cost, figure, median, ms, percentile, type Row } from './measure.ts';

const KINDS = ['Lamel', 'Geleider', 'Buismotor', 'Zijkap', 'Onderlijst', 'Knikarm', 'Steun'];
const COLOURS = ['crèmewit', 'antracietgrijs', 'zuiver wit', 'gitzwart', 'blank aluminium'];
const SEARCHES = ['', 'l', 'lamel', 'CREME geleider', 'art-1234', 'zijkap 137 wit', 'bestaat niet'];
const terms = { discount: 4000, productDiscounts: {}, markup: 0, purchase_vat_percent: 21, consumer_vat_percent: 21 };

function partsOf(count: number): Part[] {
  return Array.from({ length: count }, (_, n) => ({
    code: `ART-${(n * 7919) % count}`,
    name: `${KINDS[n % 7]} ${100 + (n % 211)} mm, ${COLOURS[n % 5]}`,
    category: [KINDS[n % 7], `Serie ${n % 11}`, COLOURS[n % 5]],
    unit: n % 3 ? 'ST' : 'MM',
    price: `${n % 97}.25`,
  }));
}

async function samples(search: (text: string) => unknown) {
  const times = [];
  for (let round = 0; round < 10; round++)
    for (const text of SEARCHES) times.push(await cost(async () => search(text)));
  return times;
}

async function measure(parts: Part[]) {
  const catalogue = await compileCatalogue(1, { format: 1, products: [], grids: {}, parts });
  const first = await cost(() => findArticles({ catalogue, terms }, {}));
  return { first, later: await samples((search) => findArticles({ catalogue, terms }, { search })) };
}

/** Seven searches, ten times, each for a priced page of ten. The peer folds and filters the parts without an index. */
export default async function bench(): Promise<Row[]> {
  const parts = partsOf(20_000);
  const small = await measure(partsOf(2000));
  const large = await measure(parts);
  const plain = await samples((search) => {
    const words = fold(search).split(' ');
    return parts.filter(({ code, name }) => {
      const text = fold(`${code} ${name}`);
      return words.every((word) => text.includes(word));
    });
  });
  return [
    {
      measure: 'Search in 20,000 parts, median',
      ours: `${ms(median(large.later))} (${figure(median(plain) / median(large.later))}× faster)`,
      peer: `${ms(median(plain))}, without an index`,
      target: 'at least 5× faster',
      met: median(plain) >= 5 * median(large.later),
    },
    { measure: 'Search in 20,000 parts, p99', ours: ms(percentile(large.later, 99)) },
    {
      measure: 'First call after publishing 20,000 parts',
      ours: ms(large.first),
      peer: `${ms(small.first)}, 2,000 parts`,
    },
  ];
}
