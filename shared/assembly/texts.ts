import type { AssemblyLine, AssemblyOrder, AssemblyRow } from '../api/assembly/assembly-order.ts';
import { formatDate } from '../text/dates.ts';
import { isReported } from './status.ts';

/** An assembly order's fields have the same names on screen, in a mail and in a PDF. */
export const ASSEMBLY_LABELS = {
  order: 'Montageopdracht',
  customer: 'Klant',
  address: 'Adres',
  phone: 'Telefoon',
  planned: 'Afspraak',
  desired: 'Gewenste Montagedatum',
  adviser: 'Verkoopadviseur',
  partner: 'Montagepartner',
  instruction: 'Instructie',
  intake: 'Intakevragen',
  images: 'Montageafbeeldingen',
  photos: "Foto's van het werk",
  comments: 'Opmerkingen',
  remark: 'Restpunten',
  leftOut: 'Nog niet opgeleverd',
  workSheet: 'Werkbon',
  handover: 'Opleverbon',
};

const weekday = /* @__PURE__ */ new Intl.DateTimeFormat('nl-NL', { timeZone: 'UTC', weekday: 'short' });

/** Such as `di 12-01-2027, 08:00–12:00`; empty without a date. */
export function plannedText({
  planned_date: day,
  planned_from: from,
  planned_until: until,
}: Pick<AssemblyRow, 'planned_date' | 'planned_from' | 'planned_until'>): string {
  if (!day) return '';
  return `${weekday.format(new Date(day))} ${formatDate(day)}${from && `, ${from}`}${until && `–${until}`}`;
}

export function desiredText({
  desired_installation_date: day,
  desired_installation_comment: comment,
}: Pick<AssemblyOrder['assembly'], 'desired_installation_date' | 'desired_installation_comment'>): string {
  return `${day ? formatDate(day) : 'Zo snel mogelijk'}${comment && ` (${comment})`}`;
}

/** What goes on the wall: a line that was ordered again gives way to its replacement. */
export function linesToFit(lines: AssemblyLine[]): AssemblyLine[] {
  return lines.map((line) => ({ ...line, quantity: line.quantity - line.replaced })).filter(({ quantity }) => quantity);
}

/** What a handover is for, and what it leaves out because a measuring error is open. */
export function linesToHandOver(
  job: Pick<AssemblyOrder, 'order_items' | 'misfits'>,
): Record<'fitted' | 'open', AssemblyLine[]> {
  const lines = linesToFit(job.order_items);
  return {
    fitted: lines.filter((line) => !isReported(job, line)),
    open: lines.filter((line) => isReported(job, line)),
  };
}

/** All that a signature must still hold for when it reaches the server. */
export function productsToSign(
  job: Pick<AssemblyOrder, 'order_items' | 'misfits'>,
): Pick<AssemblyLine, 'id' | 'quantity' | 'answers'>[] {
  return linesToHandOver(job).fitted.map(({ id, quantity, answers }) => ({ id, quantity, answers }));
}
