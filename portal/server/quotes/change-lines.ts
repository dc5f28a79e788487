import { MAX_LINES } from '../../../shared/api/limits.ts';
import type { Line, LineChange, LineDraft } from '../../../shared/api/line.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { differing, isEmpty, isFields, same } from '../../../shared/api/values.ts';
import { isSamePart } from '../../../shared/cart/parts.ts';
import { isFrozen } from '../../../shared/quotes/lifecycle.ts';
import { mergeParts } from '../cart/merge-parts.ts';
import { fatesOf } from '../cart/stored-lines.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict, invalid, notFound } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { applyChange, mergeChange } from '../lines/apply-change.ts';
import type { Pricing } from '../lines/price-line.ts';
import { pricingFor } from '../lines/pricing.ts';
import { type Edit, editQuote } from './edit-quote.ts';
import { reviseQuote, withQuote } from './move-quote.ts';
import { todaysLines, toQuoteRow } from './read-quote.ts';
import { texts } from './texts.ts';

const basis = 'consumer_cents';

type Based = Edit & { base?: { lines?: unknown } };

export function addLines(services: Services, actor: CompanyActor, edit: Based, drafts: LineDraft[]): Promise<Quote> {
  return editQuote(services, actor, { ...edit, merged: !!edit.base }, async (tx, { lines }) => {
    // An id that is there already is a retry of a call whose answer was lost.
    const spent = await fatesOf(
      tx,
      actor.id,
      drafts.map(({ id }) => id),
    );
    const added = drafts.filter(
      (draft) => spent.get(draft.id) !== 'merged' && !lines.some(({ id }) => id === draft.id),
    );
    if (added.length === 0) return;
    const taken = await tx.db
      .selectFrom('quote_lines')
      .select('id')
      .where('company_id', '=', actor.company.id)
      .where(
        'id',
        'in',
        added.map(({ id }) => id),
      )
      .executeTakeFirst();
    if (taken) throw conflict(texts.lineTaken);
    for (const line of await acceptLines(await pricingFor(tx, actor), added, { basis })) {
      const twin = lines.find((other) => isSamePart(line, other));
      if (twin) lines[lines.indexOf(twin)] = await mergeParts(tx, actor.id, twin, line);
      else if (lines.push(line) > MAX_LINES) throw invalid('lines', texts.full);
    }
  });
}

/** Takes the mark off the assumed answers that are not `left`. */
function confirm(line: Line, left: string[] = []): void {
  if (line.assumed) line.assumed = line.assumed.filter((code) => left.includes(code));
  if (!line.assumed?.length) delete line.assumed;
}

/** Another rate is another price, and so today's. A line that can no longer be made only remembers the choice. */
function withRate(pricing: Pricing, line: Line, chosen_vat_percent: Line['chosen_vat_percent']): Line {
  if (same(chosen_vat_percent, line.chosen_vat_percent)) return line;
  const chosen = { ...line, chosen_vat_percent };
  const [today] = todaysLines(pricing, [chosen]);
  return today?.makeable ? today : chosen;
}

/** Without new answers or rate a line keeps the price that it was stored with, so a notice of a newer price is not lost. */
export function changeLines(
  services: Services,
  actor: CompanyActor,
  edit: Edit,
  changes: LineChange[],
): Promise<Quote> {
  const merged = changes.every(({ base }) => base);
  return editQuote(services, actor, { ...edit, merged }, async (tx, { row, lines }) => {
    const pricing = await pricingFor(tx, actor);
    for (const given of changes) {
      const place = lines.findIndex(({ id }) => id === given.id);
      const stored = lines[place];
      if (!stored) throw notFound(texts.lineGone);
      const repriced = given.answers && !isFrozen(toQuoteRow(tx, row));
      const change = mergeChange(repriced ? (todaysLines(pricing, [stored])[0] as Line) : stored, given);
      const draft = applyChange(stored, change);
      if (change.answers || change.expected_cents != null) {
        const today = change.answers ? draft : applyChange(todaysLines(pricing, [stored])[0] as Line, change);
        lines.splice(place, 1, ...(await acceptLines(pricing, [today], { basis })));
      } else {
        const { reference = '', remark = '', quantity, mounting = null } = draft;
        confirm(stored, draft.assumed);
        const asked = pricing.catalogue.products.get(stored.product)?.product.asks_mounting;
        const kept = { ...stored, reference, remark, quantity, mounting: asked ? mounting : stored.mounting };
        lines[place] = withRate(pricing, kept, draft.chosen_vat_percent);
      }
    }
  });
}

/** Without ids, all of them. */
export function removeLines(services: Services, actor: CompanyActor, edit: Based, ids?: string[]): Promise<Quote> {
  const seen = [edit.base?.lines].flat().filter(isFields);
  return editQuote(services, actor, { ...edit, merged: !!edit.base }, async (_, draft) => {
    const hasChanged = (line: Line): boolean =>
      seen.some((one) => one.id === line.id && !isEmpty(differing(one, line)));
    if (draft.lines.some(hasChanged)) throw conflict(texts.changedElsewhere);
    draft.lines = ids ? draft.lines.filter(({ id }) => !ids.includes(id)) : [];
  });
}

/** Stores today's prices. A line that can no longer be made stays as it was, and keeps its notice. */
export function refreshLines(services: Services, actor: CompanyActor, edit: Edit): Promise<Quote> {
  return withQuote(services, { companyId: actor.company.id, id: edit.id }, async (tx, quote) => {
    if (quote.expired) await reviseQuote(tx, actor, quote);
    return editQuote(tx, actor, quote.expired ? { id: edit.id } : edit, async (_, draft) => {
      draft.lines = draft.lines.map((stored, place) => {
        const today = quote.order_items[place];
        return today?.makeable ? { ...today, notice: null } : stored;
      });
    });
  });
}
