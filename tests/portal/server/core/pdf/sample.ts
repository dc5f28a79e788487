import { addressBlock, factsBlock, letterhead, sideBySide } from '../../../../../portal/server/core/pdf/blocks.ts';
import type { Content, PdfDefinition } from '../../../../../portal/server/core/pdf/definition.ts';
import { linesTable, totalsBlock } from '../../../../../portal/server/core/pdf/lines.ts';
import type { Line } from '../../../../../shared/api/line.ts';
import { totalise } from '../../../../../shared/pricing/totals.ts';

export const SENDER = {
  name: 'Voorbeeld Zonwering',
  address: ['Demostraat 12', '1234 AB Voorbeeldstad'],
  phone: '010 000 00 00',
  email: 'info@example.com',
  kvk: '00000000',
  btw: 'NL000000000B01',
};

const CHOICES = `Lamel: Compact, 38 mm|Bediening: Motor, draadloos|Bedieningszijde: Rechts, van buiten gezien|
Kastvorm: Afgeschuind, 45°|Kastmaat: 165 mm|Kabeluitvoer: Achterzijde, door de muur|Kabellengte: 3 meter|
Handzender: 1 kanaal|Geleider links: Standaard, 53 mm|Geleider rechts: Standaard, 53 mm|Voorboren: Aan de voorzijde|
Kleur kast: Antracietgrijs (7016)|Kleur geleiders: Antracietgrijs (7016)|Kleur lamellen: Agaatgrijs (7038)|
Kleur onderlijst: Antracietgrijs (7016)`;

const KINDS = [
  ['shutter', 'Rolluik', '#b0b0a9'],
  ['screen', 'Screen', '#3b3f43'],
  ['shutter', 'Rolluik', '#383e42'],
  ['awning', 'Zonnescherm', '#cf9b3c'],
] as const;

/** A line with as many choices as a real shutter has; no two have the same size. */
export function sampleLine(index: number, changes: Partial<Line> = {}): Line {
  const [kind, title, fill] = KINDS[index % KINDS.length];
  const [width, height] = [(kind === 'awning' ? 3000 : 1200) + index * 15, 1500 + index * 5];
  const choices = [`Breedte: ${width} mm`, `Hoogte: ${height} mm`, ...CHOICES.split(/\|\s*/)];
  return {
    id: `line-${index}`,
    product: title.toLowerCase(),
    title,
    reference: `Raam ${index + 1}`,
    remark: '',
    quantity: 1,
    mounting: null,
    answers: {},
    summary: choices.map((choice) => ({ code: choice, title: choice.split(': ')[0], value: choice.split(': ')[1] })),
    part: null,
    drawing: { kind, width, height, box: 165, colours: { frame: '#383e42', fill }, traits: ['right', 'striped'] },
    catalogue_version: 1,
    makeable: true,
    notice: null,
    consumer_cents: 99_300,
    purchase_cents: 49_240,
    ...changes,
  };
}

export const sampleLines = (count: number, changes: Partial<Line> = {}) =>
  Array.from({ length: count }, (_, index) => sampleLine(index, changes));

export function sampleQuote(lines: Line[], customer = 'Familie Voorbeeld', ...more: Content[]): PdfDefinition {
  const amounts = lines.map((line) => ({ cents: line.consumer_cents * line.quantity, vatIncluded: true, percent: 21 }));
  return {
    title: 'Offerte 2026-0001',
    footer: 'Voorbeeld Zonwering · Offerte 2026-0001',
    content: [
      letterhead(SENDER, 'Offerte', 'Zonwering op maat'),
      sideBySide(
        addressBlock('Voor', [customer, 'Proeflaan 3', '5678 CD Testdorp']),
        factsBlock([
          ['Nummer', '2026-0001'],
          ['Datum', '01-03-2026'],
          ['Geldig tot', '31-03-2026'],
          ['Adviseur', null],
        ]),
      ),
      linesTable(lines, 'consumer'),
      totalsBlock(totalise(amounts)),
      ...more,
    ],
  };
}
