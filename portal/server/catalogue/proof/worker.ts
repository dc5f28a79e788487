import type { DraftFinding } from '../../../../shared/api/catalogue/admin.ts';
import type { CaseRow } from '../../../../shared/api/catalogue/cases.ts';
import { serve } from '../../core/threads/serve.ts';
import type { Items } from '../items.ts';
import { pageOfAmounts } from './amounts-page.ts';
import { editionOf } from './edition.ts';
import { findingsOf } from './findings.ts';
import { carryOver } from './plan.ts';
import { describeRaise, raisedItems } from './raise.ts';
import { reviewOf } from './review.ts';
import { type Renewal, renewCases, runCasesOf, slugsWithCases } from './run-cases.ts';
import { priceTrial } from './trial.ts';

/** All that works through whole products. That can take seconds, so it has a thread of its own. */
const JOBS = {
  review: reviewOf,
  carry: carryOver,
  raise: raisedItems,
  describeRaise,
  trial: priceTrial,
  amounts: pageOfAmounts,
  check(items: Items): DraftFinding[] {
    const edition = editionOf(items);
    return findingsOf(edition.catalogue, edition.faults());
  },
  cases(items: Items): CaseRow[] {
    const edition = editionOf(items);
    return slugsWithCases(edition).flatMap((slug) => runCasesOf(edition, slug));
  },
  renew: (live: Items, next: Items): Renewal => renewCases(editionOf(live, true), editionOf(next), false),
};

export type Jobs = typeof JOBS;

export interface Job {
  title: keyof Jobs;
  input: unknown[];
}

export default serve(({ title, input }: Job) => (JOBS[title] as (...input: unknown[]) => unknown)(...input));
