import type { StandIns } from '../types.ts';
import { jobs } from './jobs.ts';
import { leads } from './leads.ts';
import { measuring } from './measuring.ts';
import { products } from './products.ts';
import { quoteLines } from './quote-lines.ts';
import { quotes } from './quotes.ts';

const areas: StandIns[] = [jobs, leads, measuring, products, quoteLines, quotes];

export const STAND_INS: Required<StandIns> = {
  readers: areas.flatMap(({ readers = [] }) => readers),
  writers: areas.flatMap(({ writers = [] }) => writers),
  waiters: areas.flatMap(({ waiters = [] }) => waiters),
  adopts: (...record) => areas.some(({ adopts }) => adopts?.(...record)),
};
