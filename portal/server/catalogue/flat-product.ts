import { optionsOf, type PublicProduct, type Step } from '../../../shared/engine/product.ts';

/** A typed step has one option, which holds its bounds. */
function typedOption({ code, title, min, max, min_formula, max_formula, option_formula, unit }: Step): object {
  return { code, title, dataMin: min, dataMax: max, min_formula, max_formula, option_formula, suffix: unit };
}

/** The product with its steps numbered and all their options in one list, for a client without the engine. */
export function flatProduct(product: PublicProduct): PublicProduct & { options: object[] } {
  return {
    ...product,
    features: product.features.map((step, place) => ({ ...step, id: place + 1, name: step.code, order: place + 1 })),
    options: product.features
      .flatMap((step, place) =>
        (step.type === '1' ? [typedOption(step)] : optionsOf(product, step)).map((option, order) => ({
          ...option,
          order: order + 1,
          feature_id: place + 1,
          feature_name: step.code,
          feature_title: step.title,
        })),
      )
      .map((option, place) => ({ id: place + 1, ...option })),
  };
}
