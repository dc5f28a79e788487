import type { checkDraft, publishDraft, Seen } from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import { isError } from '../../../../shared/catalogue/fault.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { dayOf, startOfDay } from '../../../../shared/text/dates.ts';
import { conflict, HttpError, invalid } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { catalogueOf, type Items, itemsOf, withItems } from '../items.ts';
import { plannedVersion, readVersion } from '../live.ts';
import { carryOver, publishCatalogue } from '../publish.ts';
import { changeDraft, type Draft, expectSeen, readDraft, withDraft } from './draft.ts';
import { review } from './review.ts';
import { texts } from './texts.ts';

export type Published = OutputOf<typeof publishDraft>;

/** The live catalogue with only these changes, so that a colleague's unfinished product holds nobody up. */
function withChosen({ live, items }: Draft, seen: Seen): Items {
  return withItems(
    live,
    items,
    seen.map(({ item }) => item),
  );
}

export async function checkChanges(services: Services, seen: Seen): Promise<OutputOf<typeof checkDraft>> {
  const draft = await readDraft(services);
  const next = withChosen(draft, seen);
  const findings = await review(services, catalogueOf(next));
  const planned = await plannedVersion(services);
  if (!planned || findings.some(isError)) return { findings, overruled: [] };
  const { overruled } = await carryOver(draft.live, next, itemsOf(await readVersion(services, planned.id)));
  return { findings, overruled };
}

export async function expectSound(services: Services, catalogue: Catalogue): Promise<void> {
  const findings = await review(services, catalogue);
  const first = findings.find(isError);
  if (!first) return;
  const message = texts.hasErrors([first.place, first.message].filter(Boolean).join(': '));
  throw new HttpError(422, message, { errors: { items: [message] }, findings });
}

export function expectLive(draft: Draft, version: number): void {
  if (draft.liveVersion !== version) throw conflict(texts.changedMeanwhile(texts.theCatalogue));
}

/** The checks run outside the transaction, which then makes sure that it stores what was checked. */
export async function publishChanges(
  services: Services,
  author: Author,
  { items: seen, live_version, note, live_on }: InputOf<typeof publishDraft>,
): Promise<Published> {
  if (live_on && live_on <= dayOf(services.now())) throw invalid('live_on', texts.notLater);
  const expectUnchanged = (draft: Draft): void => {
    expectLive(draft, live_version);
    expectSeen(draft, seen);
    if (!seen.some(({ item }) => draft.rows.has(item))) throw conflict(texts.noChanges);
  };
  const checked = await readDraft(services);
  expectUnchanged(checked);
  const catalogue = catalogueOf(withChosen(checked, seen));
  await expectSound(services, catalogue);

  return withDraft(services, async (draft, tx) => {
    expectUnchanged(draft);
    const planned = live_on ? await plannedVersion(tx) : undefined;
    if (planned) throw conflict(texts.alreadyPlanned(planned.live_at));
    await changeDraft(
      tx,
      author,
      draft,
      seen.map(({ item }) => [item, draft.live.get(item)]),
    );
    const liveAt = live_on ? startOfDay(live_on) : undefined;
    const { version, overruled } = await publishCatalogue(tx, author, catalogue, { note, liveAt });
    return { version, overruled };
  });
}
