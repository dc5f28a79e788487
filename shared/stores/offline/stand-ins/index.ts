import type { StandIns } from '../types.ts';
import { jobs } from './jobs.ts';

const areas: StandIns[] = [jobs];

export const STAND_INS: Required<StandIns> = {
  readers: areas.flatMap(({ readers = [] }) => readers),
  writers: areas.flatMap(({ writers = [] }) => writers),
  waiters: areas.flatMap(({ waiters = [] }) => waiters),
  adopts: (...record) => areas.some(({ adopts }) => adopts?.(...record)),
};
