import type { StepOption } from '../engine/product.ts';
import type { Product } from '../pricing/catalogue.ts';
import type { Path } from './fault.ts';

/** Where a fault stands in a product, as the back office names it: `['Stap Kastmaat', '137 mm']`. */
export function placeInProduct(product: Product, [area, key = 0, ...rest]: Path): string[] {
  const number = Number(key) + 1;
  const option = (options: StepOption[] | string | undefined, at: Path[number] | undefined): string[] =>
    Array.isArray(options) && typeof at === 'number' ? [options[at]?.title || `Optie ${at + 1}`] : [];
  const step = product.features[Number(key)];
  switch (area) {
    case 'features':
      return step ? [`Stap ${step.title || number}`, ...option(step.options, rest[1])] : ['Stappen'];
    case 'option_lists':
      return [`Keuzelijst ${key}`, ...option(product.option_lists?.[key], rest[0])];
    case 'rules':
      return [`Regel ${number}`];
    case 'price':
      return [product.price[Number(key)] ? `Prijsregel ${product.price[Number(key)]?.label || number}` : 'Prijs'];
    case 'values':
      return [`Waarde ${product.values?.[Number(key)]?.code || number}`];
    case 'advice':
      return [`Advies ${number}`];
    case 'materials':
      return [`Materiaal ${product.materials?.[Number(key)]?.label || number}`];
    case 'lists':
      return [`Lijst ${key}`, `rij ${Number(rest[0]) + 1}`];
    case 'tables':
      return [`Tabel ${key}`, `rij ${Number(rest[0]) + 1}`];
    case 'drawing':
      return ['Tekening'];
    case 'measuring':
      return ['Inmeethulp'];
    default:
      return area ? ['Algemeen'] : [];
  }
}
