import { newId } from '../../shared/api/client.ts';
import type { Catalogue } from '../../shared/pricing/catalogue.ts';

/** One product and two parts, with prices that are easy to follow. `smallLine()` lists at `topCents`. */
export function smallCatalogue(topCents = 99_300): Catalogue {
  return {
    format: 1,
    grids: {
      'luik.csv': {
        columns: [1000, 2000],
        rows: [1000, 2000],
        cents: [
          [65_200, 65_700],
          [75_000, topCents],
        ],
      },
    },
    parts: [
      { code: 'ZENDER', name: 'Handzender', category: ['Bediening'], unit: 'ST', price: '50' },
      { code: 'AS', name: 'Stalen as', category: ['Profielen'], unit: 'MM', price: '0.01137' },
    ],
    products: [
      {
        slug: 'luik',
        title: 'Luik',
        isp_code: 'LUIK',
        prices_include_vat: true,
        asks_mounting: true,
        features: [
          { code: 'breedte', title: 'Breedte', type: '1', unit: 'mm', min: 400, max: 2000 },
          { code: 'hoogte', title: 'Hoogte', type: '1', unit: 'mm', min: 400, max: 2000 },
          {
            code: 'bediening',
            title: 'Bediening',
            type: '2',
            options: [
              { code: 'BAND', title: 'Band' },
              { code: 'MOTOR', title: 'Motor', filter: 'fd(breedte) >= 600', reason: 'Vanaf 600 mm breed' },
            ],
          },
          {
            code: 'zender',
            title: 'Zender',
            type: '2',
            filter: "cfd(bediening) == 'MOTOR'",
            options: [
              { code: 'GEEN', title: 'Geen' },
              { code: 'EEN', title: '1 kanaal' },
            ],
          },
        ],
        price: [
          { label: 'Basisprijs', grid: 'luik.csv', unit: 'mm', columns: 'breedte', rows: 'hoogte' },
          { label: 'Zender', amount: '76', when: "cfd(zender) == 'EEN'" },
        ],
      },
    ],
  };
}

export function smallLine(fields = {}) {
  return {
    id: newId(),
    product: 'luik',
    answers: { breedte: 2000, hoogte: 2000, bediening: 'BAND' },
    quantity: 1,
    reference: 'Keuken',
    ...fields,
  };
}
