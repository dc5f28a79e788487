// Demo data: these people do not exist.

import type { LeadSource, LeadStatus } from '../../../shared/api/leads/leads.ts';
import type { Line } from '../../../shared/api/line.ts';
import { only } from '../../../shared/api/values.ts';
import { exampleAnswers } from '../../../shared/drawing/example.ts';
import type { Engine } from '../../../shared/engine/configuration.ts';
import type { Answers } from '../../../shared/engine/product.ts';
import { assumedIn } from '../../../shared/stores/short-route.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Services } from '../core/services.ts';
import { termsOf } from '../core/terms.ts';
import { createLead } from '../leads/create-lead.ts';
import { setStatus } from '../leads/set-status.ts';
import { chargesOf } from '../lines/charges.ts';
import { type Pricing, priceLine } from '../lines/price-line.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';

type DemoLead = [
  name: string,
  place: string,
  source: LeadSource,
  status: LeadStatus,
  rooms: string[],
  comment?: string,
];

/** Oldest first. */
const LEADS: DemoLead[] = [
  ['Joris Proefman', 'Leusden', 'website', 'Afgewezen', ['Garage'], 'Ik oriënteer me alleen nog.'],
  ['Fatima El Voorbeeld', 'Soest', 'kiosk', 'In behandeling', ['Woonkamer', 'Keuken']],
  ['Henk van Demo', 'Hoogland', 'phone', 'In behandeling', [], 'Oud zonnescherm vervangen, ongeveer 4 meter breed.'],
  [
    'Sanne de Tester',
    'Amersfoort',
    'website',
    'In behandeling',
    ['Slaapkamer', 'Kinderkamer', 'Zolder'],
    'Graag zo donker mogelijk.',
  ],
  ['Daniëlle Modelstra', 'Nijkerk', 'whatsapp', 'Niet opgepakt', [], 'Wil een afspraak om in te meten.'],
  ['Emre Şablon', 'Baarn', 'kiosk', 'Niet opgepakt', ['Terras']],
  [
    'Lotte Voorbeeld',
    'Amersfoort',
    'website',
    'Niet opgepakt',
    ['Woonkamer', ''],
    'Kan dit voor de zomer hangen? Na 17 uur ben ik het best bereikbaar.',
  ],
];

/** Any catalogue can be tried in the demo, and its sales must have a total. */
export function pricedOnly(pricing: Pricing, lines: Line[]): Line[] {
  const priced = lines.filter(({ purchase_cents }) => purchase_cents !== null);
  const open = chargesOf(pricing, priced).flatMap(({ status, line_ids }) => (status === 'priced' ? [] : line_ids));
  return open.length > 0
    ? pricedOnly(
        pricing,
        priced.filter(({ id }) => !open.includes(id)),
      )
    : priced;
}

/** What a consumer's short route makes of these answers: those for the trade are assumed. */
function asConsumer(engine: Engine, answers: Answers): { answers: Answers; assumed?: string[] } {
  const forTrade = engine.product.features.flatMap(({ code, trade_only }) => (trade_only ? code : []));
  const given = only(answers, (code) => !forTrade.includes(`${code}`)) as Answers;
  const short = engine.resolve(given, { assume: 'trade' });
  return short.next ? { answers } : { answers: short.answers, assumed: assumedIn(short) };
}

export function demoLines(pricing: Pricing, rooms: string[], seed: number, byConsumer = false): Line[] {
  const products = [...pricing.catalogue.products].filter(([, live]) => live.product.asks_mounting);
  const choices = products.length ? products : [...pricing.catalogue.products];
  const [product, live] = choices[seed % choices.length] ?? [];
  if (!product || !live) return [];
  const lines = rooms.map((reference, index) => {
    const answers = exampleAnswers(live.engine, seed * 10 + index);
    return priceLine(pricing, {
      id: `demo-${seed}-${index}`,
      product,
      ...(byConsumer ? asConsumer(live.engine, answers) : { answers }),
      reference,
      quantity: index === 1 ? 2 : 1,
    });
  });
  return pricedOnly(pricing, lines);
}

export async function fillLeads(services: Services, { company }: DemoIds): Promise<void> {
  const pricing = { catalogue: await liveCatalogue(services), terms: await termsOf(services, company) };
  for (const [index, [name, place, source, status, rooms, comment]] of LEADS.entries()) {
    const tx = daysAgo(services, (LEADS.length - 1 - index) * 2.3 + 0.02);
    const [first_name = '', ...last] = name.split(' ');
    const lines = demoLines(pricing, rooms, index, true);
    const { id } = await createLead(tx, null, {
      company_id: company,
      source,
      origin: source === 'website' ? 'https://www.example.com' : undefined,
      consented: rooms.length > 0,
      lines,
      charges: chargesOf(pricing, lines),
      comment,
      customer: {
        first_name,
        last_name: last.join(' '),
        email: `${first_name.normalize('NFD').replace(/\W/g, '').toLowerCase()}@example.com`,
        phone_number: `06 00 00 01 0${index}`,
        street_name: 'Demostraat',
        house_number: `${index * 7 + 3}`,
        postcode: `38${index}1 AB`,
        place,
      },
    });
    await setStatus(tx, null, { companyId: company, id }, status);
  }
}
