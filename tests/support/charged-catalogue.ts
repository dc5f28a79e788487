import { getPriceRequest, offerPrice } from '../../shared/api/requests/requests.ts';
import type { Catalogue } from '../../shared/pricing/catalogue.ts';
import type { Client } from './client.ts';
import { smallCatalogue, smallLine } from './small-catalogue.ts';

/**
 * The small catalogue with a `lakluik`: the same shutter, in any RAL colour. A colour costs so much a square metre, is on
 * request from 200 m² and has no price from 1,000. The solar motor and the part `SPECIAAL` are on request.
 */
export function chargedCatalogue({ bath = 50, topCents = 99_300 } = {}): Catalogue {
  const catalogue = smallCatalogue(topCents);
  const [luik] = catalogue.products;
  const choice = (code, title, ...options) => ({ code, title, type: '2', default: options[0].code, options });
  catalogue.products.push({
    ...luik,
    slug: 'lakluik',
    title: 'Lakluik',
    isp_code: 'LAK',
    takes_requests: true,
    lead_days: 10,
    features: [
      ...luik.features.slice(0, 2),
      choice(
        'kleur',
        'Kleur',
        { code: 'WIT', title: 'Wit' },
        { code: 'RAL-KLEUR', title: 'Eigen kleur', lead_days: 25 },
      ),
      choice('motor', 'Motor', { code: 'BAND', title: 'Band' }, { code: 'SOLAR', title: 'Solar' }),
    ],
    advice: [{ when: 'fd(breedte) > 1900', text: 'Zo breed valt het buiten de garantie.' }],
    price: [
      luik.price[0],
      { label: 'Solarmotor', on_request: true, when: "cfd(motor) == 'SOLAR' OR fd(hoogte) == 1111" },
    ],
  });
  catalogue.parts.push({
    code: 'SPECIAAL',
    name: 'Speciale steun',
    category: ['Profielen'],
    unit: 'ST',
    price: '0',
    on_request: true,
  });
  const colour = {
    prices_include_vat: false,
    products: ['lakluik'],
    when: "cfd(kleur) == 'RAL-KLEUR'",
    per: ['ral(kleur)'],
  };
  const tiers = [
    ['vanaf 0', `${bath}`],
    ['vanaf 40', '40'],
    ['vanaf 200', 'op aanvraag'],
    ['vanaf 1000', '-'],
  ];
  return {
    ...catalogue,
    format: 2,
    tables: { bad: { headings: ['m2', 'prijs'], cells: tiers } },
    charges: [
      { ...colour, label: 'Kleurbad', amount: "sum(Pantseroppervlak) * lookup(bad, 'prijs', sum(Pantseroppervlak))" },
      { ...colour, label: 'Aanvulling', amount: '10 * max(0, 16 - sum(Pantseroppervlak))', net: true },
      {
        label: 'Vracht',
        prices_include_vat: false,
        products: ['lakluik'],
        amount: 'if(delivered AND subtotal < 2000, 45, 0)',
        net: true,
        dealer_only: true,
      },
    ],
  };
}

/** 4 m² in RAL 6009 at € 993, which is € 492,40 for the first dealer. */
export function paintedLine(fields = {}, answers = {}) {
  const painted = { breedte: 2000, hoogte: 2000, kleur: 'RAL-KLEUR:6009', motor: 'BAND' };
  return smallLine({ product: 'lakluik', answers: { ...painted, ...answers }, ...fields });
}

/** White, with a price on request. */
export const solarLine = (fields = {}) => paintedLine(fields, { kleur: 'WIT', motor: 'SOLAR' });

/** The desk gives each item of a request this list price, and the whole 30 working days. */
export async function answerRequest(desk: Client, { id }: { id: number }, list_cents = 150_000, more = {}) {
  const { version, items } = await desk(getPriceRequest, { id });
  return desk(offerPrice, {
    id,
    version,
    lead_days: 30,
    prices: items.map(({ key }) => ({ key, list_cents })),
    ...more,
  });
}

export const yes = ({ id, version }) => ({ request_id: id, version, accept: true });

/** Label and amount of each charge. */
export const amounts = ({ charges }, basis = 'purchase_cents') =>
  charges.map((charge) => [charge.label, charge[basis]]);
