import { casesItem } from '../../../../shared/api/catalogue/admin.ts';
import type { CaseRow } from '../../../../shared/api/catalogue/cases.ts';
import { caseKey } from '../../../../shared/catalogue/cases/answers.ts';
import { runCase } from '../../../../shared/catalogue/cases/run.ts';
import type { Case } from '../../../../shared/pricing/catalogue.ts';
import { caseId } from '../cases/case-id.ts';
import { type Item, isCases, nameIn, revisionOf } from '../items.ts';
import { carryAnswers } from './carry-answers.ts';
import { describeAnswers, linesOf } from './describe.ts';
import type { Edition } from './edition.ts';
import { createMemory } from './remember.ts';
import { texts } from './texts.ts';

const results = createMemory<CaseRow[]>(500);

function casesOf({ items }: Edition, slug: string): Case[] {
  const item = items.get(casesItem(slug));
  return item && isCases(item) ? item.cases : [];
}

export const slugsWithCases = ({ items }: Edition): string[] =>
  [...items].flatMap(([key, item]) => (isCases(item) ? nameIn(key) : [])).sort();

/** In the order of the product's cases. */
export function runCasesOf(edition: Edition, slug: string): CaseRow[] {
  const cases = casesOf(edition, slug);
  if (cases.length === 0) return [];
  return results(edition.fingerprint(slug) + revisionOf(edition.items.get(casesItem(slug))), () => {
    const [product, compiled] = [edition.product(slug), edition.compiled(slug)];
    return cases.map((one): CaseRow => {
      const result = compiled && runCase(compiled, one.answers);
      const outcome = result && !('cause' in result) ? result : undefined;
      const unrun = result && 'cause' in result ? result.cause.nl : product ? texts.faultyProduct : texts.noSuchProduct;
      return {
        key: caseId(one),
        product: slug,
        answers: one.answers,
        title: String(product?.title || slug),
        ...describeAnswers(compiled, one.answers),
        price: one.price,
        found: outcome?.price ?? null,
        reason: outcome ? (outcome.reason ?? null) : unrun,
        holds: outcome?.price === one.price,
        lines: outcome ? linesOf(outcome) : [],
      };
    });
  });
}

export interface Renewal {
  /** The items of cases that changed. */
  changes: Map<string, Item | undefined>;
  renewed: number;
  removed: number;
}

/**
 * Gives each case that fails in `next` the price that comes out. With `onlyHeld` that is just those that hold in
 * `earlier`, so that a raise hides no slip. Otherwise one that cannot be run follows what was renamed, or goes.
 */
export function renewCases(earlier: Edition, next: Edition, onlyHeld: boolean): Renewal {
  const renewal: Renewal = { changes: new Map(), renewed: 0, removed: 0 };
  for (const slug of slugsWithCases(next)) {
    if (onlyHeld && earlier.fingerprint(slug) === next.fingerprint(slug)) continue;
    const rows = runCasesOf(next, slug);
    const compiled = rows.some(({ holds }) => !holds) && next.compiled(slug);
    if (!compiled) continue;
    const held = new Set((onlyHeld ? runCasesOf(earlier, slug) : []).flatMap(({ holds, key }) => (holds ? key : [])));
    const cases = casesOf(next, slug).flatMap((one, at): Case | [] => {
      const { key, holds, found } = rows[at] as CaseRow;
      if (holds || (onlyHeld && !held.has(key))) return one;
      const answers =
        found === null ? carryAnswers(earlier.compiled(slug)?.product, compiled.product, one.answers) : one.answers;
      const result = runCase(compiled, answers);
      renewal['cause' in result ? 'removed' : 'renewed']++;
      return 'cause' in result ? [] : { ...one, answers, price: result.price };
    });
    const distinct = [...new Map(cases.map((one) => [caseKey(one), one])).values()];
    const item = distinct.length > 0 ? { cases: distinct } : undefined;
    if (revisionOf(item) !== revisionOf(next.items.get(casesItem(slug)))) renewal.changes.set(casesItem(slug), item);
  }
  return renewal;
}
