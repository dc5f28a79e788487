import { isFields } from '../../../../shared/api/values.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';

const MAX_QUOTED = 300;

/** Null for a value that says nothing to a reader, such as an id, a path, markup or a list. */
function inWords(name: string, value: unknown): string | null {
  if (typeof value === 'boolean') return value ? 'aan' : 'uit';
  const [only, ...more] = isFields(value) ? Object.entries(value) : [];
  if (only && more.length === 0) return inWords(...only);
  if (typeof value === 'number') {
    if (name.endsWith('cents')) return formatEuro(value);
    if (/basis_points$|discounts\./.test(name)) return `${(value / 100).toLocaleString('nl-NL')}%`;
    return /(_id|_value)$/.test(name) ? null : String(value);
  }
  if (typeof value !== 'string' || /^[</]/.test(value)) return null;
  return `‘${value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value}’`;
}

export const editTexts = {
  changedElsewhere: 'Dit is intussen op een andere plek gewijzigd. Wat jij invulde, is nog niet opgeslagen.',
  became(name: string, value: unknown): string {
    if (value === null || value === '') return 'Intussen leeggemaakt.';
    const words = inWords(name, value);
    return words ? `Intussen gewijzigd in ${words}.` : 'Intussen gewijzigd.';
  },
};
