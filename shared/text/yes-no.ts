import { fold } from './fold.ts';

const YES = /^(ja|j|x|1|waar|true|yes|y|netto)$/;
const NO = /^(|-|nee|n|0|onwaar|false|no|bruto)$/;

/** Undefined when a cell says neither. An empty one says no. */
export function readYesOrNo(cell: string | number): boolean | undefined {
  const word = fold(String(cell));
  return YES.test(word) ? true : NO.test(word) ? false : undefined;
}
