import type { GridMask, ProductRules, PublicProduct } from '../engine/product.ts';
import type { Grid, GridRule, Product } from './catalogue.ts';
import { isGridRule, tableOf } from './grid.ts';

/** What a browser may see. Keys are named one by one, so that a new key of `Product` stays private by default. */
export function toPublicProduct(product: Product, grids: Record<string, Grid>): PublicProduct {
  const rules: { [Key in keyof Required<ProductRules>]: ProductRules[Key] } = {
    slug: product.slug,
    title: product.title,
    isp_code: product.isp_code,
    description: product.description,
    delivery_time: product.delivery_time,
    image_path: product.image_path,
    attributes: product.attributes,
    asks_mounting: product.asks_mounting,
    drawing: product.drawing,
    measuring: product.measuring,
    option_lists: product.option_lists,
    features: product.features,
    rules: product.rules,
  };
  return { ...rules, grids: product.price.filter(isGridRule).map((rule) => maskOf(rule, grids)) };
}

function maskOf(rule: GridRule, grids: Record<string, Grid>): GridMask {
  const { rows, columns, cents } = tableOf(rule, grids);
  return {
    ...(rule.when && { when: rule.when }),
    rows: { step: rule.rows, sizes: rows },
    ...(columns && rule.columns && { columns: { step: rule.columns, sizes: columns } }),
    cells: cents.map((row) => row.map((cell) => (cell === null ? '0' : '1')).join('')),
  };
}
