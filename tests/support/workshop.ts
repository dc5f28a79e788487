import { createOrder } from '../../shared/api/orders/orders.ts';
import { listPieces, scanPiece } from '../../shared/api/workshop/workshop.ts';
import type { Catalogue } from '../../shared/pricing/catalogue.ts';
import type { Client } from './client.ts';
import { smallCatalogue, smallLine } from './small-catalogue.ts';

/** Gives each product a cut list. A slat is `margin` shorter than the width. */
export function withMaterials(catalogue: Catalogue = smallCatalogue(), margin = 63): Catalogue {
  const materials = [
    { label: 'Pantserlat {hoogte}', quantity: 'fd(hoogte) / 100', length: `fd(breedte) - ${margin}` },
    { label: 'Wikkelkern', part: 'AS', quantity: '1', length: 'fd(breedte) - 91' },
  ];
  return { ...catalogue, format: 2, products: catalogue.products.map((product) => ({ ...product, materials })) };
}

export const sized = (breedte: number, fields = {}) =>
  smallLine({ answers: { breedte, hoogte: 2000, bediening: 'BAND' }, ...fields });

export const orderOf = (dealer: Client, lines = [smallLine()], fields = {}) =>
  dealer(createOrder, { lines, customer_name: 'Jansen', ...fields });

export const piecesIn = async (desk: Client, { id }) => (await desk(listPieces, { id, per_page: 100 })).data;

/** Scans these pieces of an order, by their numbers, and gives the last answer. */
export async function scanAll(desk: Client, order, state, numbers: number[], more = {}) {
  const pieces = await piecesIn(desk, order);
  let scan: unknown;
  for (const number of numbers) scan = await desk(scanPiece, { code: pieces[number - 1].code, state, ...more });
  return scan;
}
