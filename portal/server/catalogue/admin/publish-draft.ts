import {
  casesItem,
  type checkDraft,
  type DraftFinding,
  productItem,
  type publishDraft,
  type Seen,
} from '../../../../shared/api/catalogue/admin.ts';
import type { CaseRow } from '../../../../shared/api/catalogue/cases.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import { isError } from '../../../../shared/catalogue/fault.ts';
import { dayOf, startOfDay } from '../../../../shared/text/dates.ts';
import { conflict, HttpError, invalid } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { catalogueOf, revisionOf } from '../items.ts';
import { plannedVersion } from '../live.ts';
import { texts as proofTexts } from '../proof/texts.ts';
import { carriedPlan, publishCatalogue } from '../publish.ts';
import { changeDraft, type Draft, expectSeen, readDraft, withDraft } from './draft.ts';
import { caseFinding, caseResults, checkItems, startReview, withChosen } from './review.ts';
import { texts } from './texts.ts';

export type Published = OutputOf<typeof publishDraft>;

const MAX_CASE_FINDINGS = 50;

/** The checks alone, for a caller that asks for no review. It may know nothing of cases, so renewed ones come along. */
async function checkChosen(
  services: Services,
  draft: Draft,
  chosen: Seen,
): Promise<{ seen: Seen; findings: DraftFinding[] }> {
  const findings = await checkItems(services, withChosen(draft, chosen));
  if (findings.some(isError)) return { seen: chosen, findings };
  async function failing(seen: Seen): Promise<CaseRow[]> {
    const next = withChosen(draft, seen);
    return (await caseResults(services, next)).filter(({ holds, product }) => !holds && next.has(productItem(product)));
  }
  const renewed = new Set((await failing(chosen)).map(({ product }) => casesItem(product)));
  const seen = [...chosen, ...[...renewed].map((item) => ({ item, revision: revisionOf(draft.items.get(item)) }))];
  return { seen, findings: [...(await failing(seen)).slice(0, MAX_CASE_FINDINGS).map(caseFinding), ...findings] };
}

export async function checkChanges(services: Services, chosen: Seen): Promise<OutputOf<typeof checkDraft>> {
  const draft = await readDraft(services);
  const { seen, findings } = await checkChosen(services, draft, chosen);
  const carried = findings.some(isError) ? undefined : await carriedPlan(services, withChosen(draft, seen));
  return { findings, overruled: carried?.overruled ?? [] };
}

export function expectNoErrors(findings: DraftFinding[]): void {
  const first = findings.find(isError);
  if (!first) return;
  const message = texts.hasErrors([first.place, first.message].filter(Boolean).join(': '));
  throw new HttpError(422, message, { errors: { items: [message] }, findings });
}

export function expectLive(draft: Draft, version: number): void {
  if (draft.liveVersion !== version) throw conflict(texts.changedMeanwhile(texts.theCatalogue));
}

/** What may be published, and the titles of the doubts that were confirmed for it. */
async function proven(
  services: Services,
  draft: Draft,
  { items, confirmed }: InputOf<typeof publishDraft>,
): Promise<{ seen: Seen; confirmed?: string[] }> {
  if (!confirmed) {
    const { seen, findings } = await checkChosen(services, draft, items);
    expectNoErrors(findings);
    return { seen };
  }
  const { findings, cases, doubts } = await (await startReview(services, draft, items)).result;
  expectNoErrors([...findings, ...cases.rows.map(caseFinding)]);
  const open = doubts.filter(({ id }) => !confirmed.includes(id));
  if (open.length > 0) throw conflict(proofTexts.unconfirmed(open.map(({ title }) => title)), { doubts: open });
  return { seen: items, confirmed: doubts.map(({ title }) => title) };
}

/** The proof runs outside the transaction, which then makes sure that it stores what was proven. */
export async function publishChanges(
  services: Services,
  author: Author,
  input: InputOf<typeof publishDraft>,
): Promise<Published> {
  const { items, live_version, note, live_on } = input;
  if (live_on && live_on <= dayOf(services.now())) throw invalid('live_on', texts.notLater);
  const expectUnchanged = (draft: Draft, seen: Seen): void => {
    expectLive(draft, live_version);
    expectSeen(draft, seen);
    if (!seen.some(({ item }) => draft.rows.has(item))) throw conflict(texts.noChanges);
  };
  const checked = await readDraft(services);
  expectUnchanged(checked, items);
  const { seen, confirmed } = await proven(services, checked, input);
  const next = withChosen(checked, seen);
  if (!live_on) await carriedPlan(services, next);

  return withDraft(services, async (draft, tx) => {
    expectUnchanged(draft, seen);
    const planned = live_on ? await plannedVersion(tx) : undefined;
    if (planned) throw conflict(texts.alreadyPlanned(planned.live_at));
    await changeDraft(
      tx,
      author,
      draft,
      seen.map(({ item }) => [item, draft.live.get(item)]),
    );
    const liveAt = live_on ? startOfDay(live_on) : undefined;
    const { version, overruled } = await publishCatalogue(tx, author, catalogueOf(next), { note, liveAt, confirmed });
    return { version, overruled };
  });
}
