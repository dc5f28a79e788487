import type { raisePrices } from '../../../../shared/api/catalogue/admin.ts';
import type { previewRaise } from '../../../../shared/api/catalogue/proof.ts';
import type { InputOf, OutputOf } from '../../../../shared/api/endpoint.ts';
import { conflict, found, invalid, notFound } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { isGrid, isParts, isProduct, revisionOf, revisionOfAll } from '../items.ts';
import { prove } from '../proof/thread.ts';
import { changeDraft, type Draft, expectSeen, readDraft, withDraft } from './draft.ts';
import { texts } from './texts.ts';

type Input = InputOf<typeof raisePrices>;

/** The revisions keep a repeated call, or a colleague with the same idea, from raising twice. */
function expectRaisable(draft: Draft, { items, revision }: Input): Draft {
  if (items.length === 0) throw invalid('items', texts.nothingChosen);
  expectSeen(draft, items);
  if (revision && revision !== revisionOfAll(draft.items)) throw conflict(texts.changedMeanwhile(texts.theDraft));
  const chosen = items.map(({ item }) => found(draft.items.get(item)));
  if (!chosen.every((item) => isProduct(item) || isGrid(item) || isParts(item))) throw notFound();
  return draft;
}

export async function raiseItems(services: Services, author: Author, input: Input): Promise<void> {
  const { items } = expectRaisable(await readDraft(services), input);
  const changes = await prove('raise', items, input);
  const seen = [...changes.keys()].map((item) => ({ item, revision: revisionOf(items.get(item)) }));
  await withDraft(services, async (draft, tx) => {
    expectSeen(expectRaisable(draft, input), seen);
    await changeDraft(tx, author, draft, changes);
    const { basis_points, whole_euros } = input;
    const details = { basis_points, whole_euros, items: [...changes.keys()] };
    await record(tx, author, { action: 'catalogue.raised', details });
  });
}

export async function describeRaise(services: Services, input: Input): Promise<OutputOf<typeof previewRaise>> {
  return prove('describeRaise', expectRaisable(await readDraft(services), input).items, input);
}
