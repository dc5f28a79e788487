import { caseKey } from '../../../../shared/catalogue/cases/answers.ts';
import { MAX_CASES } from '../../../../shared/catalogue/cases/run.ts';
import { CASE } from '../../../../shared/catalogue/cases/texts.ts';
import type { Case } from '../../../../shared/pricing/catalogue.ts';
import { invalid } from '../../core/http/errors.ts';
import type { Draft } from '../admin/draft.ts';
import { caseItems, type Item, isCasesKey } from '../items.ts';

/** The items that make the draft's cases these. */
export function asChanges({ items }: Draft, cases: Case[]): Map<string, Item | undefined> {
  if (cases.length > MAX_CASES) throw invalid('file', CASE.tooMany(MAX_CASES).nl);
  return new Map([
    ...[...items.keys()].filter(isCasesKey).map((key) => [key, undefined] as const),
    ...caseItems(cases),
  ]);
}

/** The changes that add cases to the draft. One that is there already keeps its place, and takes the new price. */
export function addedCases(draft: Draft, cases: Case[]): Map<string, Item | undefined> {
  const all = [...(draft.catalogue.cases ?? []), ...cases];
  return asChanges(draft, [...new Map(all.map((one) => [caseKey(one), one])).values()]);
}
