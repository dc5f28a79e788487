import { decimalOf } from '../../../../shared/pricing/amount-cells.ts';
import type { SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import { fold } from '../../../../shared/text/fold.ts';
import type { Cell, Sheet } from './sheet.ts';

export interface Size {
  value: number;
  unit?: SizeUnit | 'm';
}

const SIZE =
  /^(?:(?:t\/m|tot en met|tot|bis|up to|max\.?|<=|≤|\d+ ?(?:[-–]|t\/m)) ?)?(\d[\d., ]*?(?:e\+?\d+)?) ?(mm|cm|m)?\.? ?\**$/i;

/** `150`, `150 cm`, `t/m 1.500`, or `121-150`, which stands for its upper end. */
export function sizeOf(cell: Cell | undefined): Size | null {
  if (typeof cell === 'number') return cell > 0 ? { value: cell } : null;
  if (!cell || cell.length > 40 || /\p{No}/u.test(cell)) return null;
  if (/^[1-9]\d{0,5}$/.test(cell)) return { value: Number(cell) };
  const [, digits = '', name] = SIZE.exec(cell.normalize('NFKC')) ?? [];
  const unit = name?.toLowerCase() as Size['unit'];
  // Only metres have three decimals.
  const value = Number(decimalOf(digits, digits.includes(',') === (unit === 'm') ? ',' : '.'));
  return value > 0 ? { value, unit } : null;
}

export type Dimension = 'width' | 'height';

const NAMES =
  /\b(?:(b|br|w|\w*breedte|\w*breite|width|largeur)|h|hg|u|\w*hoogte|uitval|hohe|ausfall|height|drop|projection|hauteur)\b/g;

/** The dimensions that a text names, in its order. */
export function dimensionsIn(cell: Cell | undefined): Dimension[] {
  const text = fold(String(cell ?? '').slice(0, 100)).replace(/\b([bhu])x([bhu])\b/, '$1 x $2');
  return [...text.matchAll(NAMES)].map((match) => (match[1] ? 'width' : 'height'));
}

/** A title that happens to mention a width is no label. */
export function isAxisName(cell: Cell | undefined): boolean {
  return String(cell).length <= 25 && dimensionsIn(cell).length > 0;
}

export interface AxisLabels {
  corner: Cell;
  /** The cells over the sizes along the top. */
  above: Cell[];
  /** The cells beside the sizes down the side, and those between the corner and the first of them. */
  beside: Cell[];
}

/** What runs along the top, or null when the file does not say. */
export function topDimension({ corner, above, beside }: AxisLabels): Dimension | null {
  const opposite = (dimension: Dimension): Dimension => (dimension === 'width' ? 'height' : 'width');
  const text = String(corner).slice(0, 100);
  const [first, second] = dimensionsIn(text);
  const arrow = /(→|->|>|►|▶)|↓|▼/.exec(text);
  if (first && arrow) return arrow[1] ? first : opposite(first);
  if (first && second && first !== second) return second;
  const only = (cells: Cell[]): Dimension | undefined => {
    const named = new Set(cells.filter(isAxisName).flatMap(dimensionsIn));
    return named.size === 1 ? [...named][0] : undefined;
  };
  const side = only(beside);
  return only(above) ?? (side ? opposite(side) : null);
}

export function unitIn(cells: Cell[]): SizeUnit | undefined {
  const units = new Set(cells.flatMap((cell) => fold(String(cell)).match(/(?<![a-z])(cm|mm)\b/g) ?? []));
  return units.size === 1 ? ([...units][0] as SizeUnit) : undefined;
}

/** Whether the titles or footnotes say that the prices include VAT. */
export function vatStated(sheet: Sheet): boolean | null {
  const text = sheet.rows
    .flatMap((row) => row.filter((cell) => typeof cell === 'string' && /btw|vat|b\.t\.w/i.test(cell)))
    .join(' ');
  const says = (word: string): boolean => new RegExp(`\\b${word}\\.? ?(21 ?% ?)?(btw|vat|b\\.t\\.w)`, 'i').test(text);
  const including = says('in(cl|clusief|cluding|c)');
  return including === says('ex(cl|clusief|cluding)?') ? null : including;
}
