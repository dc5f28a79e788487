import { fold } from '../../../../../shared/text/fold.ts';
import { sizeOf } from '../grid-labels.ts';
import type { Placed } from '../grid-layout.ts';

/** A row or a column of prices. */
export interface Line {
  /** Its number on the sheet. */
  at: number;
  size: Placed;
  /** What stands beside its size, if anything. */
  name: string;
}

export interface Variant {
  /** Null where the page tells several apart by their order alone; empty where there is one. */
  name: string | null;
  lines: Line[];
}

const sizeIn = ({ size }: Line): number | undefined => sizeOf(size.cell)?.value;

/**
 * Sorts an axis on which sizes come back into the grids that it holds. Only a whole pattern counts, so that one size
 * that is missing or typed twice stays in its grid, as the fault that it is.
 */
export function variantsOf(lines: Line[]): Variant[] {
  const sizes = lines.map(sizeIn);
  if (new Set(sizes).size === lines.length && !lines.some(({ size }) => size.cell === '')) return [{ name: '', lines }];
  return inRuns(lines) ?? byName(lines) ?? inTurns(lines) ?? [{ name: '', lines }];
}

/** All sizes, and then all of them again. */
function inRuns(lines: Line[]): Variant[] | null {
  const runs: Line[][] = [];
  let seen = new Set<number | undefined>();
  for (const line of lines) {
    if (line.size.cell === '') return null;
    if (runs.length === 0 || seen.has(sizeIn(line))) {
      runs.push([]);
      seen = new Set();
    }
    runs.at(-1)?.push(line);
    seen.add(sizeIn(line));
  }
  const names = runs.map((run) => [...new Set(run.map(({ name }) => name).filter(Boolean))]);
  if (runs.some((run) => run.length < 2) || names.some((own) => own.length > 1)) return null;
  const named = new Set(names.slice(1).flat()).size === runs.length - 1 && names[0]?.[0] !== names[1]?.[0];
  if (!named && new Set(runs.map((run) => run.map(sizeIn).join())).size > 1) return null;
  return runs.map((run, at) => ({ name: named ? (names[at]?.[0] ?? '') : null, lines: run }));
}

/** A line without a size has that of the line before it. */
function withSizes(lines: Line[]): Line[] {
  let before: Placed | undefined;
  return lines.map((line) => {
    before = line.size.cell === '' ? (before ?? line.size) : line.size;
    return { ...line, size: before };
  });
}

function byName(lines: Line[]): Variant[] | null {
  const variants = new Map<string, Variant>();
  for (const line of withSizes(lines)) {
    const variant = variants.get(fold(line.name)) ?? { name: line.name, lines: [] };
    variants.set(fold(line.name), variant);
    variant.lines.push(line);
  }
  const alone = new Set(withSizes(lines).map(sizeIn)).size === 1;
  const repeated = [...variants.values()].filter((variant) => alone || variant.lines.length > 1).length;
  const unsized = lines.filter((line, at) => line.size.cell === '' || sizeIn(line) === sizeIn(lines[at - 1] ?? line));
  // A column that only says something about each size, such as its box, changes its text seldom.
  const alternates = lines.filter((line, at) => at > 0 && fold(line.name) !== fold(lines[at - 1]?.name ?? '')).length;
  return repeated > 1 && (alone || unsized.length > 2 || alternates >= variants.size) ? [...variants.values()] : null;
}

/** Each size has the same number of lines. */
function inTurns(given: Line[]): Variant[] | null {
  const lines = withSizes(given);
  const turn = lines.findIndex((line) => line.size.cell !== lines[0]?.size.cell);
  const even = lines.every((line, at) => (line.size.cell === lines[at - 1]?.size.cell) === (at % turn !== 0));
  if (turn < 2 || lines.length % turn !== 0 || !even) return null;
  return Array.from({ length: turn }, (_, place) => ({
    name: null,
    lines: lines.filter((_, at) => at % turn === place),
  }));
}
