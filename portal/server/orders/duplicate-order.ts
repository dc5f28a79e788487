import { newId } from '../../../shared/api/client.ts';
import { MAX_LINES } from '../../../shared/api/limits.ts';
import { addLines } from '../cart/add-lines.ts';
import { saveLine, storedLines, withCart } from '../cart/stored-lines.ts';
import { texts as cartTexts } from '../cart/texts.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { priceLine } from '../lines/price-line.ts';
import { pricingFor } from '../lines/pricing.ts';
import { findOrder, orderLines } from './read-orders.ts';
import { texts } from './texts.ts';

export function duplicateOrder(services: Services, actor: CompanyActor, id: number): Promise<void> {
  return withCart(services, actor.id, async (tx) => {
    if ((await findOrder(tx, actor.company.id, id)).imported) throw conflict(texts.importedNoCopy);
    const pricing = await pricingFor(tx, actor);
    // A rate that an adviser chose was for that customer's home.
    const copies = (await orderLines(tx, id)).map(({ chosen_vat_percent: _, ...line }) => ({ ...line, id: newId() }));
    const parts = copies.filter((line) => line.part && priceLine(pricing, line).makeable);
    // Products go in as they were ordered. The cart prices them afresh and says what changed, and one that can no
    // longer be made waits there to be adjusted.
    for (const line of copies) if (!parts.includes(line)) await saveLine(tx, actor.id, line);
    await addLines(tx, actor, parts);
    if ((await storedLines(tx, actor.id)).length > MAX_LINES) throw invalid('lines', cartTexts.full);
  });
}
