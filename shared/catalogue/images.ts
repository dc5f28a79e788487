import type { StepOption } from '../engine/product.ts';
import type { Product } from '../pricing/catalogue.ts';
import type { Path } from './fault.ts';

/** Where the server offers the pictures that came with a catalogue. */
export const IMAGE_ROOT = '/catalogue-images/';

/** A copy of a product in which each picture's address is replaced. */
export function mapImages(product: Product, replace: (address: string, path: Path) => string): Product {
  const inOptions = (options: StepOption[], path: Path): StepOption[] =>
    options.map((option, index) =>
      option.image ? { ...option, image: replace(option.image, [...path, index, 'image']) } : option,
    );
  const lists = Object.entries(product.option_lists ?? {});
  return {
    ...product,
    ...(product.image_path && { image_path: replace(product.image_path, ['image_path']) }),
    ...(product.option_lists && {
      option_lists: Object.fromEntries(lists.map(([name, list]) => [name, inOptions(list, ['option_lists', name])])),
    }),
    features: product.features.map((step, index) =>
      Array.isArray(step.options)
        ? { ...step, options: inOptions(step.options, ['features', index, 'options']) }
        : step,
    ),
  };
}

export function imagesOf(product: Product): { address: string; path: Path }[] {
  const found: { address: string; path: Path }[] = [];
  mapImages(product, (address, path) => {
    found.push({ address, path });
    return address;
  });
  return found;
}
