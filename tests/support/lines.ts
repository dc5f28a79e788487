import { newId } from '../../shared/api/client.ts';
import { createEngine } from '../../shared/engine/engine.ts';
import type { Catalogue } from '../../shared/pricing/catalogue.ts';
import { toPublicProduct } from '../../shared/pricing/public-product.ts';

/** A line's draft for a product of this catalogue: the given answers, and the default for every other step. */
export function draftOf(catalogue: Catalogue, answers = {}, line = {}, slug = 'rolluik') {
  const product = catalogue.products.find((candidate) => candidate.slug === slug);
  const engine = createEngine(toPublicProduct(product, catalogue));
  const configuration = engine.resolve({ breedte: 2000, hoogte: 2000, ...answers }, { defaults: true });
  if (!configuration.finished) throw new Error(`No default for ${configuration.next.step.code}`);
  return { id: newId(), product: slug, answers: configuration.answers, quantity: 1, reference: 'Keuken', ...line };
}
