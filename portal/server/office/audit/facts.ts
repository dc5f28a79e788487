import { formatEuro } from '../../../../shared/pricing/money.ts';
import { formatDate, formatDateTime } from '../../../../shared/text/dates.ts';
import { formatBasisPoints } from '../../../../shared/text/numbers.ts';
import { titleOf } from '../../catalogue/items.ts';
import { LABELS, texts, WORDS } from './texts.ts';

type Details = Record<string, unknown>;

const MAX_LENGTH = 300;

const isDetails = (value: unknown): value is Details =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The name of a detail tells its unit. */
function shown(key: string, value: unknown): string {
  if (value === null && key === 'subtotal_cents') return texts.onRequest;
  if (value === null || value === undefined || value === '') return texts.empty;
  if (typeof value === 'boolean' || /^(active|reverse_charge)$|_(enabled|required)$/.test(key))
    return value ? texts.yes : texts.no;
  if (Array.isArray(value)) return value.map((item) => shown(key, item)).join(', ') || texts.empty;
  if (isDetails(value)) {
    const pairs = Object.entries(value).map(([name, item]) => `${name} ${shown(key, item)}`);
    return pairs.join(', ') || texts.empty;
  }
  if (typeof value === 'number') {
    if (key.endsWith('_percent')) return `${value}%`;
    if (key.endsWith('cents')) return formatEuro(value);
    return /basis_points$|discounts$/.test(key) ? formatBasisPoints(value) : String(value);
  }
  const text = String(value);
  if (key === 'item' || key === 'items') return titleOf(text, undefined);
  // These columns hold JSON.
  if (key === 'roles' || key === 'product_discounts') return /^[[{]/.test(text) ? shown(key, JSON.parse(text)) : text;
  if (/(date|_at|_day|_isp)$/.test(key) && /^\d{4}-\d\d-\d\d(T|$)/.test(text) && Date.parse(text))
    return text.includes('T') ? formatDateTime(text) : formatDate(text);
  return WORDS[`${key} ${text}`] ?? text;
}

/** An audit row's details in Dutch. Those without a label, such as ids and digests, are for programs. */
export function factsOf({ before, from, ...details }: Details): [label: string, value: string][] {
  const now = isDetails(before) && isDetails(details.changes) ? details.changes : details;
  const earlier: Details = isDetails(before) ? before : from === undefined ? {} : { status: from, to: from };
  return Object.entries(now).flatMap(([key, value]): [string, string][] => {
    const label = LABELS[key];
    if (!label) return [];
    const text = key in earlier ? `${shown(key, earlier[key])} → ${shown(key, value)}` : shown(key, value);
    return [[label, text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text]];
  });
}
