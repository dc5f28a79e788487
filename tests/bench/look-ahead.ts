import { engines, written } from '../shared/drawing/demo.ts';
import { besideZ3 } from './beside-z3.ts';
import type { Row } from './measure.ts';

/** The look-ahead on the demo catalogue. */
export default function lookAhead(): Promise<Row[]> {
  const products = Object.entries(engines).map(([slug, { product }]) => [product, written[slug]]);
  return besideZ3(products, { warmUp: 20, compared: 20, timed: 200 });
}
