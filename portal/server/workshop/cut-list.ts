import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { CutMaterial } from '../../../shared/api/workshop/materials.ts';
import type { getCutList } from '../../../shared/api/workshop/workshop.ts';
import { revisedNumber } from '../../../shared/orders/revisions.ts';
import { lineName } from '../../../shared/text/names.ts';
import { type Run, runsText, sizesText } from '../../../shared/workshop/pieces.ts';
import { WORKSHOP_LABELS as labels, MATERIAL_COLUMNS } from '../../../shared/workshop/texts.ts';
import type { Downloadable } from '../core/http/download.ts';
import { callout, paragraph, textTable } from '../core/pdf/blocks.ts';
import type { Content } from '../core/pdf/definition.ts';
import type { Services } from '../core/services.ts';
import { sheetFile } from '../core/sheets/sheet-file.ts';
import type { OutputCell } from '../core/sheets/write.ts';
import { selectWork, titleFor, workshopPdf } from './selection.ts';
import { texts } from './texts.ts';
import type { Work } from './work.ts';

interface Cut extends CutMaterial {
  quantity: number;
  /** The pieces that it is for, by their order's number. */
  pieces: Map<string, Run[]>;
}

const byName = new Intl.Collator('nl', { numeric: true }).compare;

/** By part, then by colour, then from long to short, as they are sawn. */
function cutsOf(works: Work[]): Cut[] {
  const cuts = new Map<string, Cut>();
  const names = new Map<string, string>();
  for (const { order, lines } of works) {
    for (const { line, first, last, materials } of lines) {
      for (const material of materials ?? []) {
        const { part, colour, colour_title, length_mm, width_mm } = material;
        // Without an article number, two products' 'Onderlijst' need not be the same profile.
        const label = part ? (names.get(part) ?? material.label) : `${line.title}: ${material.label}`;
        if (part) names.set(part, label);
        const key = JSON.stringify([part, label, colour, colour_title, length_mm, width_mm]);
        const cut = cuts.get(key) ?? { ...material, label, quantity: 0, pieces: new Map<string, Run[]>() };
        cuts.set(key, cut);
        cut.quantity = Math.round((cut.quantity + (material.quantity ?? 1) * (last - first + 1)) * 1e6) / 1e6;
        const runs = cut.pieces.get(order.number) ?? [];
        if (runs.at(-1)?.[0] !== first) runs.push([first, last]);
        cut.pieces.set(order.number, runs);
      }
    }
  }
  return [...cuts.values()].sort(
    (a, b) =>
      byName(a.label, b.label) ||
      byName(a.part ?? '', b.part ?? '') ||
      byName(a.colour_title ?? '', b.colour_title ?? '') ||
      (b.length_mm ?? 0) - (a.length_mm ?? 0) ||
      (b.width_mm ?? 0) - (a.width_mm ?? 0),
  );
}

function piecesText({ pieces }: Cut, separator: string): string {
  return [...pieces].map(([number, runs]) => `${number}: ${runsText(runs)}`).join(separator);
}

/** Lines that the list would otherwise leave out without a word. */
function unlisted(works: Work[]): { name: string; quantity: number; pieces: string }[] {
  return works.flatMap(({ order, lines }) =>
    lines
      .filter(({ materials }) => !materials)
      .map(({ line, first, last }) => ({
        name: `${lineName(line)} ${sizesText(line)}`.trim(),
        quantity: line.quantity,
        pieces: `${order.number}: ${runsText([[first, last]])}`,
      })),
  );
}

function asRows(works: Work[]): OutputCell[][] {
  return [
    [labels.material, labels.article, labels.colour, labels.length, labels.width, labels.quantity, texts.forPieces],
    ...cutsOf(works).map((cut) => {
      const { label, part, colour_title, length_mm, width_mm, quantity } = cut;
      return [label, part, colour_title, length_mm, width_mm, quantity, piecesText(cut, '; ')];
    }),
    ...unlisted(works).map(({ name, quantity, pieces }) => {
      return [`${texts.unlisted}: ${name}`, null, null, null, null, quantity, pieces];
    }),
  ];
}

function asPages(title: string, works: Work[]): Content[] {
  const columns = MATERIAL_COLUMNS.map(({ title, weight, align }) => ({ title, weight, align }));
  const rows = cutsOf(works).map((cut) => [...MATERIAL_COLUMNS.map(({ text }) => text(cut)), piecesText(cut, '\n')]);
  const lacking = unlisted(works).map(({ name, quantity, pieces }) => `${pieces} · ${quantity} × ${name}`);
  return [
    { text: title, fontSize: 21, bold: true, marginBottom: 6 },
    paragraph(works.map(({ order }) => revisedNumber(order)).join(', ')),
    callout(lacking.join('\n'), lacking.length > 0 ? texts.unlisted : undefined),
    {
      marginTop: 6,
      fontSize: 8,
      stack: [textTable([...columns, { title: texts.forPieces, weight: 4.6 }], rows, 'tight')],
    },
  ];
}

export async function cutList(
  services: Services,
  { format = 'pdf', ...selection }: InputOf<typeof getCutList>,
): Promise<Downloadable> {
  const works = await selectWork(services, selection);
  const title = titleFor(services, labels.cutList, works);
  return format === 'pdf'
    ? workshopPdf(services, title, asPages(title, works))
    : sheetFile(asRows(works), title, format);
}
