import type { Dealer } from '../../../../shared/api/accounts/dealers.ts';
import { fold } from '../../../../shared/text/fold.ts';
import type { TableColumn } from '../../core/sheets/table.ts';

/** A Dutch noun in the plural (rolluiken, screens, markiezen, pergola's, panelen, horren), or out of it. */
function otherNumber(noun: string): string[] {
  const voiced = noun.replace(/s$/, 'z').replace(/f$/, 'v');
  const stems = [noun, voiced, voiced.replace(/([aeou])\1(?=[^aeiou]$)/, '$1'), noun + noun.slice(-1)];
  const singular = noun.replace(/(en|s)$/, '');
  return [`${noun}s`, ...stems.map((stem) => `${stem}en`), singular, singular.replace(/[aeou](?=[^aeiou]$)/, '$&$&')];
}

/** Per product, the headings of its own discount: `Korting rolluik`, `Korting op rolluiken`, `Rolluikkorting`. */
export function discountColumns(products: Dealer['products']): Record<`discount:${string}`, TableColumn> {
  const own = products.map(({ slug, title }) => [fold(title), fold(slug)]);
  const loose = own.map((names) => names.flatMap(otherNumber));
  return Object.fromEntries(
    products.map(({ slug }, at) => {
      // A form that could be another product's too is no one's.
      const taken = new Set([...own.toSpliced(at, 1), ...loose.toSpliced(at, 1)].flat());
      const forms = new Set([...(own[at] ?? []), ...(loose[at] ?? []).filter((form) => form && !taken.has(form))]);
      const names = [...forms].flatMap((form) => [
        ...['korting', 'korting op', 'kortingspercentage'].map((start) => `${start} ${form}`),
        `${form} korting`,
      ]);
      return [`discount:${slug}`, { names, amounts: true }];
    }),
  );
}
