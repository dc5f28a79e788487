import { ABSENT, productItem, type saveDraftProduct } from '../../../../shared/api/catalogue/admin.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { pathText } from '../../../../shared/catalogue/fault.ts';
import { readUnfinishedProduct, SLUG } from '../../../../shared/catalogue/read-product.ts';
import { SHAPE } from '../../../../shared/catalogue/texts.ts';
import { invalid } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { revisionOf } from '../items.ts';
import { saveItem, withDraft } from './draft.ts';
import { texts } from './texts.ts';

export function saveProduct(
  services: Services,
  author: Author,
  { slug, revision, product: json }: InputOf<typeof saveDraftProduct>,
): Promise<{ revision: string }> {
  if (!SLUG.test(slug)) throw invalid('slug', SHAPE.slug.nl);
  const read = readUnfinishedProduct(json);
  if ('fault' in read) throw invalid('product', `${pathText(['product', ...read.fault.path])}: ${read.fault.cause.nl}`);
  const { product } = read;
  if (product.slug !== slug) throw invalid('product', texts.otherSlug);
  const item = productItem(slug);
  return withDraft(services, (draft, tx) => {
    const taken = ![ABSENT, revisionOf(product)].includes(revisionOf(draft.items.get(item)));
    if (revision === ABSENT && taken) throw invalid('title', texts.nameTaken);
    return saveItem(tx, author, draft, { item, revision }, product);
  });
}
