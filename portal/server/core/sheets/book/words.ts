import { decimalOf, isNoPrice } from '../../../../../shared/pricing/amount-cells.ts';
import { fold } from '../../../../../shared/text/fold.ts';
import { isAxisName, sizeOf } from '../grid-labels.ts';
import type { Cell } from '../sheet.ts';

const says = (words: RegExp) => (cell: Cell) => typeof cell === 'string' && words.test(fold(cell.slice(0, 200)));

export const namesPrice = says(/prij[sz]|toeslag|bedrag|€|\beuro?\b|preis|zuschlag|price|surcharge|supplement|\bral\b/);
const namesMeasure = says(
  /(^|[^a-z])(m(ax|in)(ima(al|le|les)|imum)?|aantal|armen|steunen|kg|nm|as|kast(maat|hoogte|grootte)?|m2)($|[^a-z])|gewicht|oppervlak|diameter/,
);
/** Of numbers that are no prices: limits, weights, box sizes. */
export const namesLimit = (cell: Cell): boolean => namesMeasure(cell) && !namesPrice(cell);
/** A title of limits, as against one that mentions a limit: `Maximale hoogte`, not `Rolluik, max. 6 m²`. */
export const titlesLimits = (cell: Cell): boolean =>
  says(/^(m(ax|in)[a-z]*[ ._-]*(hoogte|breedte|uitval|ma+t|afmeting|oppervlak)(?!.*\d{3})|\w*gewicht|kastma)/)(cell) &&
  !namesPrice(cell);
/** The usual headings of lists and tables. */
export const namesColumn = says(
  /^(code|\w*(nummer|nr\.?|code)|titel|naam|omschrijving|benaming|artikel|product|groep|eenheid|(meer)?prijs)$/,
);
export const saysContinued = says(/\b(vervolg|fortsetzung|continued|suite)\b/);

/** What stands where the two axes meet, or over the sizes of one. */
export function isCorner(cell: Cell): boolean {
  const plain = says(/^((maat|maten|afmeting(en)?|lengte|mass|size)( in)? ?)?\(?([cm]m)?\)?$/);
  return (
    cell !== '' &&
    ((isAxisName(cell) && !/\d\d/.test(String(cell)) && !namesPrice(cell) && !namesLimit(cell)) || plain(cell))
  );
}

export const isSize = (cell: Cell): boolean => sizeOf(cell) !== null;
export const isNumber = (cell: Cell): boolean => cell !== '' && (decimalOf(cell) !== null || isSize(cell));

/** The prices of a cell that holds several: `412 / 380`, `412 (380)`, or one a line. */
export function pricesIn(cell: Cell): string[] | null {
  if (typeof cell !== 'string' || cell.length > 100 || !/[/|\n(]/.test(cell)) return null;
  const pieces = cell.replace(/ ?\((\D{0,2}\d[\d.,-]+)\)$/, '/$1').split(/(?<!-)\/|\/(?!-\s*\d)|[|\n]/);
  const prices = pieces.map((piece) => piece.trim());
  return prices.length > 1 && prices.every((price) => isNumber(price) || isNoPrice(price)) ? prices : null;
}

/** A price, a mark that there is none, or a slip for one. */
export function isPriceLike(cell: Cell): boolean {
  return cell !== '' && (isNumber(cell) || isNoPrice(cell) || !!pricesIn(cell) || /^#|^\d\S*$/.test(String(cell)));
}

/** The name of a row or column beside a grid's sizes. With a number, such as `vanaf 300`, it may be meant for a size. */
export function isExtra(cell: Cell): boolean {
  return isWord(cell) && (namesPrice(cell) || !/\b[1-9]\d+[05]\b/.test(String(cell)));
}

/** Words, as against a number or a mistyped one such as `l8O`. */
export function isWord(cell: Cell): boolean {
  return typeof cell === 'string' && /\p{L}{3}|^\p{Lu}{1,2}$/u.test(cell) && !isPriceLike(cell);
}
