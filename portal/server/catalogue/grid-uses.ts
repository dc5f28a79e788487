import { type GridUse, productItem } from '../../../shared/api/catalogue/admin.ts';
import type { Catalogue } from '../../../shared/pricing/catalogue.ts';
import { gridRules } from '../../../shared/pricing/grid.ts';
import { dimensionsIn } from '../core/sheets/grid-labels.ts';
import { titleOf } from './items.ts';

export function usesOf({ products }: Catalogue, name: string): GridUse[] {
  return products.flatMap((product) => {
    const rule = gridRules(product).find(({ grid }) => grid === name);
    if (!rule) return [];
    const step = (code: unknown): string =>
      String(product.features.find((one) => one.code === code)?.title ?? code ?? '');
    return {
      slug: product.slug,
      title: titleOf(productItem(product.slug), product),
      vat_included: product.prices_include_vat === true,
      rows: step(rule.rows),
      columns: rule.columns ? step(rule.columns) : null,
      turned: !!rule.columns && dimensionsIn(rule.rows)[0] === 'width',
    };
  });
}
