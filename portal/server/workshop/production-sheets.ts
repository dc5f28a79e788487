import { MAX_LINES } from '../../../shared/api/limits.ts';
import type { Selection } from '../../../shared/api/office/desk-orders.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { Downloadable } from '../core/http/download.ts';
import type { Content } from '../core/pdf/definition.ts';
import type { Services } from '../core/services.ts';
import { findWork } from './read-work.ts';
import { requireMakeable, selectWork, workshopPdf } from './selection.ts';
import { sheetsOf } from './sheet-layout.ts';
import { texts } from './texts.ts';
import type { Work } from './work.ts';

/** A PDF has at most as many sheets as an order can have lines, so a large series gets one per line. */
function render(services: Services, title: string, works: Work[]): Promise<Downloadable> {
  const perPiece = works.reduce((sum, { total }) => sum + total, 0) <= MAX_LINES;
  const sheets = works.flatMap((work) => sheetsOf(work, perPiece, services.config.publicUrl));
  const content = sheets.map((stack, place): Content => ({ pageBreak: place ? 'before' : undefined, stack }));
  return workshopPdf(services, title, content);
}

export async function productionSheet(services: Services, id: number): Promise<Downloadable> {
  const work = await findWork(services, null, id);
  return render(services, `${texts.sheet} ${requireMakeable(work.order).number}`, [work]);
}

export async function productionSheets(services: Services, selection: Selection): Promise<Downloadable> {
  return render(services, `${texts.sheets} ${dayOf(services.now())}`, await selectWork(services, selection));
}
