import type { CutMaterial } from '../api/workshop/materials.ts';
import type { PieceState } from '../orders/progress.ts';

export const STATE_NAMES: Record<PieceState, string> = { open: 'Te maken', made: 'Gemaakt', sent: 'Verzonden' };

export const WORKSHOP_LABELS = {
  piece: 'Stuk',
  product: 'Product',
  reference: 'Referentie',
  sizes: 'Maten',
  cutList: 'Zaaglijst',
  material: 'Onderdeel',
  article: 'Artikel',
  colour: 'Kleur',
  length: 'Lengte (mm)',
  width: 'Breedte (mm)',
  quantity: 'Aantal',
  labels: 'Etiketten',
  slip: 'Pakbon',
  noCutList: 'Voor dit product is geen zaaglijst vastgelegd.',
};

const figure = /* @__PURE__ */ new Intl.NumberFormat('nl-NL', { useGrouping: false, maximumFractionDigits: 3 });

/** Without a dot for thousands, which at a saw reads as a decimal point. */
export const measureText = (value: number | null): string => (value === null ? '' : figure.format(value));

/** The columns of a cut list, on screen and on paper. */
export const MATERIAL_COLUMNS: { title: string; weight: number; align?: 'right'; text(row: CutMaterial): string }[] = [
  { title: WORKSHOP_LABELS.material, weight: 8, text: ({ label, part }) => (part ? `${label} · ${part}` : label) },
  { title: WORKSHOP_LABELS.colour, weight: 7, text: (row) => row.colour_title ?? '' },
  { title: WORKSHOP_LABELS.length, weight: 3, align: 'right', text: (row) => measureText(row.length_mm) },
  { title: WORKSHOP_LABELS.width, weight: 3.2, align: 'right', text: (row) => measureText(row.width_mm) },
  { title: WORKSHOP_LABELS.quantity, weight: 1.6, align: 'right', text: (row) => measureText(row.quantity ?? 1) },
];
