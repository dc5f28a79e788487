import type { Charge } from '../api/charge.ts';
import type { OrderRow } from '../api/orders/orders.ts';
import type { RevisionChange } from '../api/orders/revision.ts';
import { lineName } from '../text/names.ts';
import { BEFORE_PRODUCTION } from './status.ts';

/** An imported order has no answers to change. */
export function mayRevise({ status, imported, progress }: OrderRow): boolean {
  return BEFORE_PRODUCTION.includes(status) && !imported && !progress;
}

export const deskChargeKey = (id: string): string => `desk:${id}`;

/** Added by the sales desk, and not by the catalogue. */
export const isDeskCharge = ({ key }: Charge): boolean => key.startsWith(deskChargeKey(''));

export function revisedNumber({ number, revision }: Pick<OrderRow, 'number' | 'revision'>): string {
  return revision > 0 ? `${number} (revisie ${revision})` : number;
}

const KINDS = { added: 'Toegevoegd', changed: 'Gewijzigd', removed: 'Vervallen' };

/** A heading and then its details, without amounts. The same on screen, in a mail and in the PDF. */
export function changeLines({ kind, title, note, details }: RevisionChange): string[] {
  return [
    `${KINDS[kind]}: ${lineName({ title, reference: note })}`,
    ...details.map(({ title, from, to }) => `${title}: ${kind === 'changed' ? `${from} → ${to}` : from || to}`),
  ];
}
