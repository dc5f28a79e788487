import { customerName } from '../../../shared/api/customers/customers.ts';
import { assemblyPath, holdOf } from '../../../shared/assembly/status.ts';
import { linesToFit } from '../../../shared/assembly/texts.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { addDays, onDutchClock } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import type { Downloadable } from '../core/http/download.ts';
import { conflict } from '../core/http/errors.ts';
import { HOUR, type Services } from '../core/services.ts';
import { jobLines } from './read-job.ts';
import type { Job } from './stored-job.ts';
import { labels, sheetTexts, texts } from './texts.ts';

const USUAL_VISIT_MS = 2 * HOUR;
const MAX_LINE_BYTES = 75;

const escaped = (text: string): string => text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
const compact = (iso: string): string => iso.replace(/[-:]|\.\d+/g, '');

/** A long line goes on after a space on the next, and no character is cut in two. */
function folded(line: string): string {
  const parts: string[] = [];
  let part = '';
  for (const character of line) {
    if (Buffer.byteLength(part + character) > MAX_LINE_BYTES) {
      parts.push(part);
      part = ' ';
    }
    part += character;
  }
  return [...parts, part].join('\r\n');
}

function span({ planned_date: day, planned_from: from, planned_until: until }: Job): string[] {
  if (!from) return [`DTSTART;VALUE=DATE:${compact(day)}`, `DTEND;VALUE=DATE:${compact(addDays(day, 1))}`];
  const start = onDutchClock(day, from);
  const end = until ? onDutchClock(day, until) : new Date(start.getTime() + USUAL_VISIT_MS);
  return [`DTSTART:${compact(start.toISOString())}`, `DTEND:${compact(end.toISOString())}`];
}

/** RFC 5545. The event keeps its UID when it is planned again, so a calendar moves it instead of adding a second. */
export async function calendarFile(services: Services, job: Job): Promise<Downloadable> {
  if (!job.planned_date) throw conflict(texts.notPlanned);
  const url = new URL(services.config.publicUrl + assemblyPath(job.id));
  const cancelled = holdOf(job.order_status) === 'cancelled';
  const products = linesToFit(await jobLines(services, job)).map((line) => `${line.quantity}× ${lineName(line)}`);
  const description = [`${labels.phone}: ${job.phone_number}`, products.join('\n'), job.content, url.href];
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Lamel//Montage//NL',
    'BEGIN:VEVENT',
    `UID:montage-${job.id}@${url.hostname}`,
    `SEQUENCE:${job.plannings + Number(cancelled)}`,
    `DTSTAMP:${compact(services.now().toISOString())}`,
    ...span(job),
    `SUMMARY:${escaped(sheetTexts.visit(customerName(job)))}`,
    `LOCATION:${escaped(addressLines(job).join(', '))}`,
    `DESCRIPTION:${escaped(description.filter(Boolean).join('\n\n'))}`,
    `URL:${url.href}`,
    `STATUS:${cancelled ? 'CANCELLED' : 'CONFIRMED'}`,
    'END:VEVENT',
    'END:VCALENDAR',
  ];
  return {
    name: `${sheetTexts.visit(job.number)}.ics`,
    mime: 'text/calendar; charset=utf-8',
    bytes: Buffer.from(lines.map((line) => `${folded(line)}\r\n`).join('')),
  };
}
