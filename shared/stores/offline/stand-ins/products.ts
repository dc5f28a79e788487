import { ApiError } from '../../../api/client.ts';
import { getPrice, priceLines } from '../../../api/lines/products.ts';
import { PRICE_FOLLOWS } from '../../../offline/marks.ts';
import { texts } from '../texts.ts';
import { reader, type StandIns } from '../types.ts';
import { engineFor, unpricedLine } from './unpriced-line.ts';

export const products: StandIns = {
  readers: [
    // A quote takes a line whose price follows. To the cart this is a failed call like any other.
    reader(getPrice, () => {
      throw new ApiError(0, { message: texts.waits, waits: true, ...PRICE_FOLLOWS });
    }),
    reader(priceLines, ({ lines }, view) =>
      lines.every(({ product }) => engineFor(view, product))
        ? { lines: lines.map((draft) => unpricedLine(view, draft)), charges: [] }
        : undefined,
    ),
  ],
};
