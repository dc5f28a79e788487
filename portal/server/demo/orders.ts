// Demo data: these customers and orders do not exist.

import { newId } from '../../../shared/api/client.ts';
import { type Line, type LineDraft, PART } from '../../../shared/api/line.ts';
import { exampleAnswers } from '../../../shared/drawing/example.ts';
import type { OrderStatus } from '../../../shared/orders/status.ts';
import { addDays, dayOf } from '../../../shared/text/dates.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Services } from '../core/services.ts';
import { termsOf } from '../core/terms.ts';
import { type Pricing, priceLine } from '../lines/price-line.ts';
import { changeStatus } from '../orders/change-status.ts';
import { placeOrder } from '../orders/place-order.ts';
import { setSupplierBlock } from '../orders/set-supplier-block.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';
import { pricedOnly } from './leads.ts';

type DemoOrder = [
  days: number,
  who: 'dealer' | 'adviseur' | 'dealer2',
  customer: string,
  OrderStatus,
  comment?: string,
];

const ORDERS: DemoOrder[] = [
  [204, 'dealer', 'Fam. Visser', 'Gefactureerd'],
  [188, 'dealer2', 'Fam. Peeters', 'Gefactureerd'],
  [171, 'adviseur', 'Mevr. Smit', 'Gefactureerd', 'Achterzijde woning'],
  [149, 'dealer', 'Bakkerij Het Voorbeeld', 'Gefactureerd'],
  [126, 'dealer', 'Fam. Yılmaz', 'Gefactureerd', 'Nieuwbouw, kavel 14'],
  [103, 'dealer2', 'Dhr. Claessens', 'Gefactureerd'],
  [84, 'adviseur', 'Fam. de Groot', 'Gefactureerd'],
  [66, 'dealer', 'Dhr. Mulder', 'Geannuleerd', 'Klant verhuist'],
  [52, 'dealer', 'Mevr. van Dijk', 'Geleverd'],
  [38, 'dealer2', 'Fam. Hermans', 'Geleverd'],
  [33, 'adviseur', 'Fam. Bos', 'Geleverd', 'Serre en dakkapel'],
  [24, 'dealer', 'Praktijk De Proef', 'Verzonden', 'Graag een dag van tevoren bellen met de uitvoerder'],
  [21, 'dealer', 'Dhr. Hendriks', 'Afhalen'],
  [16, 'adviseur', 'Fam. Dekker', 'Geproduceerd'],
  [11, 'dealer', 'Fam. El Amrani', 'In productie', 'Eerste verdieping'],
  [8, 'dealer2', 'Mevr. Willems', 'Klaar voor productie'],
  [5, 'dealer', 'Mevr. Brouwer', 'Bevestigd'],
  [2, 'dealer2', 'Fam. Maas', 'Nieuw'],
  [1, 'dealer', 'Fam. de Wit', 'Nieuw', 'Samen leveren met de vorige order'],
];

const ROOMS = ['Woonkamer', 'Keuken', 'Slaapkamer voor', 'Slaapkamer achter', 'Werkkamer', 'Zolder'];
const MILESTONES: [days: number, OrderStatus][] = [
  [1, 'Bevestigd'],
  [9, 'In productie'],
  [22, 'Geleverd'],
];

function linesOf(pricing: Pricing, seed: number): Line[] {
  const products = [...pricing.catalogue.products.values()];
  const pieces = [...pricing.catalogue.parts.values()].filter(({ unit }) => unit === 'ST');
  const live = products.at((seed % products.length) - 1);
  const part = seed % 4 === 2 && pieces[(seed * 7) % pieces.length];
  if (!live) return [];
  const drafts = Array.from(
    { length: 1 + (seed % 3) },
    (_, place): LineDraft => ({
      id: newId(),
      product: live.product.slug,
      answers: exampleAnswers(live.engine, seed * 10 + place),
      reference: ROOMS[(seed + place) % ROOMS.length],
      quantity: (seed + place) % 5 === 0 ? 2 : 1,
    }),
  );
  if (part) drafts.push({ id: newId(), product: PART, part: { code: part.code }, quantity: 2 });
  return pricedOnly(
    pricing,
    drafts.map((draft) => priceLine(pricing, draft)),
  );
}

export async function fillOrders(tx: Services, ids: DemoIds): Promise<void> {
  const catalogue = await liveCatalogue(tx);
  const desk = { id: ids.users.beheer, impersonatorId: null };
  for (const [seed, [days, who, customer_name, status, comment]] of ORDERS.entries()) {
    const company_id = who === 'dealer2' ? ids.company2 : ids.company;
    const lines = linesOf({ catalogue, terms: await termsOf(tx, company_id) }, seed);
    if (lines.length === 0) continue;
    const then = daysAgo(tx, days);
    const pickup = status === 'Afhalen';
    const { id } = await placeOrder(
      then,
      { id: ids.users[who], impersonatorId: null },
      { company_id, customer_name, comment, lines, delivery_method: pickup ? 'pickup' : 'delivery', quiet: true },
    );
    if (status === 'Nieuw') continue;

    const passed = MILESTONES.filter(([after]) => after + 10 < days && status !== 'Geannuleerd');
    for (const [after, step] of [...passed, [Math.min(days - 1, 30), status] as const])
      await changeStatus(daysAgo(tx, days - after), desk, { id, status: step, companyId: null, quiet: true });
    if (status === 'Geannuleerd') continue;
    await setSupplierBlock(daysAgo(tx, days - 1), desk, {
      id,
      order_id_isp: `DEMO-${4100 + seed}`,
      delivery_date_isp: addDays(dayOf(then.now()), 22),
      delivery_condition: pickup ? 'Af fabriek' : 'Franco',
      invoice_number: status === 'Gefactureerd' ? `F-DEMO-${700 + seed}` : null,
      quiet: true,
    });
  }
}
