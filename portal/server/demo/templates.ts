// Demo data: these projects do not exist.
import { exampleAnswers } from '../../../shared/drawing/example.ts';
import { saveTemplate } from '../cart/templates/save-template.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Services } from '../core/services.ts';
import { termsOf } from '../core/terms.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';

const TEMPLATES = [
  { name: 'Onze standaard', description: 'De uitvoering die we het meest verkopen. Pas alleen de maten aan.' },
  {
    name: 'Project Voorbeeldhof',
    description:
      'Afgesproken met de aannemer voor alle woningen van fase 2. Wijk niet van de kleuren af zonder overleg.',
  },
  { name: 'Showroommodel', description: 'Zoals het in de showroom hangt.' },
];

export async function fillTemplates(tx: Services, ids: DemoIds): Promise<void> {
  const pricing = { catalogue: await liveCatalogue(tx), terms: await termsOf(tx, ids.company) };
  const products = [...pricing.catalogue.products.values()];
  const author = { id: ids.users.dealer, impersonatorId: null };
  for (const [seed, words] of TEMPLATES.entries()) {
    const live = products[seed % products.length];
    if (!live) return;
    const input = { ...words, type: live.product.slug, answers: exampleAnswers(live.engine, seed) };
    await saveTemplate(daysAgo(tx, 60 - seed * 20), author, { company_id: ids.company, pricing }, input);
  }
}
