import type { StepOption } from '../engine/product.ts';
import type { OptionList, Product } from '../pricing/catalogue.ts';
import type { Path } from './fault.ts';

/** Where the server offers the pictures that came with a catalogue. */
export const IMAGE_ROOT = '/catalogue-images/';

/** A copy of a product in which each list of options is replaced: those of its steps, and its named ones. */
export function mapOptions(product: Product, replace: (options: StepOption[], path: Path) => StepOption[]): Product {
  const lists = Object.entries(product.option_lists ?? {});
  return {
    ...product,
    ...(product.option_lists && {
      option_lists: Object.fromEntries(lists.map(([name, list]) => [name, replace(list, ['option_lists', name])])),
    }),
    features: product.features.map((step, index) =>
      Array.isArray(step.options) ? { ...step, options: replace(step.options, ['features', index, 'options']) } : step,
    ),
  };
}

type Replace = (address: string, path: Path) => string;

function inOptions(options: StepOption[], path: Path, replace: Replace): StepOption[] {
  return options.map((option, index) =>
    option.image ? { ...option, image: replace(option.image, [...path, index, 'image']) } : option,
  );
}

/** A copy of a product or a list in which each picture's address is replaced. */
export function mapImages<T extends Product | OptionList>(item: T, replace: Replace): T {
  if (!('features' in item)) return { ...item, options: inOptions(item.options, [], replace) };
  const image_path = item.image_path && replace(item.image_path, ['image_path']);
  return {
    ...mapOptions(item, (options, path) => inOptions(options, path, replace)),
    ...(image_path && { image_path }),
  } as T;
}

export function imagesOf(item: Product | OptionList): { address: string; path: Path }[] {
  const found: { address: string; path: Path }[] = [];
  mapImages(item, (address, path) => {
    found.push({ address, path });
    return address;
  });
  return found;
}
