// Writes the demo's PDFs and pictures beside this file: `npx tsx examples/content/make.ts`.
// They are kept in the repository, since making them would slow down the demo's first start.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { loadCatalogue } from '../../portal/server/catalogue/load.ts';
import { callout, letterhead, paragraph, section, textTable } from '../../portal/server/core/pdf/blocks.ts';
import { composePdf } from '../../portal/server/core/pdf/compose.ts';
import type { Content } from '../../portal/server/core/pdf/definition.ts';
import { DEMO_MANUALS } from '../../portal/server/demo/content-texts.ts';
import { describeDrawing } from '../../shared/drawing/describe.ts';
import { exampleAnswers } from '../../shared/drawing/example.ts';
import { ralHex } from '../../shared/drawing/ral.ts';
import { drawSvg } from '../../shared/drawing/svg.ts';
import type { Drawing } from '../../shared/drawing/types.ts';
import { createEngine } from '../../shared/engine/engine.ts';
import { optionsOf } from '../../shared/engine/product.ts';
import { withBook } from '../../shared/pricing/book.ts';
import type { Product } from '../../shared/pricing/catalogue.ts';
import { toPublicProduct } from '../../shared/pricing/public-product.ts';
import { slugOf } from '../../shared/text/slug.ts';

const MAINS = 'Schakel de groep uit voordat je aan de bedrading werkt.';
const LEFT = 'Links en rechts gelden vanaf de kant die onder de tekening staat.';

/** A warning, then the steps. */
const INSTRUCTIONS: Record<string, string[]> = {
  'Buismotor bedraad aansluiten': [
    MAINS,
    'Voer de kabel met een druiplus door de gevel.',
    'Sluit blauw aan op de nul en geel-groen op de aarde.',
    'Sluit bruin en zwart aan op de twee richtingen van de schakelaar.',
    'Loopt de motor verkeerd om, wissel dan bruin en zwart.',
    'Stel de eindposities af met de twee schroeven op de motorkop.',
  ],
  'Buismotor draadloos afstellen': [
    'Zet maar één motor tegelijk onder spanning.',
    'Druk op de zender tegelijk op omhoog en omlaag, tot de motor kort beweegt.',
    'Controleer de draairichting. Houd stop ingedrukt om haar om te keren.',
    'Ga naar de bovenste positie en druk op stop en omlaag.',
    'Ga naar de onderste positie en druk op stop en omhoog.',
    'Bevestig met de knop aan de achterkant van de zender.',
  ],
  'Solarmotor in gebruik nemen': [
    'Het paneel mag niet onder een overstek of achter glas zitten.',
    'Verwijder de folie van het zonnepaneel.',
    'Verbind de accu en daarna het paneel met de motor.',
    'Wek de motor met de meegeleverde zender; die is al gekoppeld.',
    'Laat het pantser twee keer helemaal op en neer lopen.',
  ],
  'Storingen oplossen': [
    MAINS,
    'Stopt de motor na een paar minuten, dan is hij warm. Wacht een kwartier.',
    'Reageert hij niet op de zender, vervang dan eerst de batterij.',
    'Keert het pantser halverwege om, controleer dan de geleiders op vuil en schroefkoppen.',
    'Bromt de motor zonder te draaien, meet dan de spanning op beide richtingen.',
  ],
  'Zender en windsensor koppelen': [
    'Een windsensor beschermt niet tegen een plotselinge windstoot.',
    'Houd de knop achter op een gekoppelde zender ingedrukt tot de motor kort beweegt.',
    'Druk kort op de knop van de nieuwe zender of van de sensor.',
    'Stel de gevoeligheid van de sensor in.',
    'Schud aan de voorlijst: het scherm moet inlopen.',
  ],
  'Rolluik inmeten': [
    LEFT,
    'Meet de breedte en de hoogte van de opening elk op drie plaatsen.',
    'Op de dag: neem de grootste maten. Tel 110 mm bij de breedte op, en de kast plus 30 mm bij de hoogte.',
    'In de dag: neem de kleinste maten. Trek 4 mm van de breedte af en 3 mm van de hoogte.',
    'Controleer of ramen, deurkrukken en roosters vrij blijven.',
  ],
  'Screen inmeten': [
    LEFT,
    'Meet de breedte en de hoogte van de opening elk op drie plaatsen.',
    'Op de dag: neem de grootste maten. Tel 70 mm bij de breedte op, en de kast plus 20 mm bij de hoogte.',
    'In de dag: neem de kleinste maten. Trek 4 mm van de breedte af en 3 mm van de hoogte.',
    'Meet beide diagonalen: een ritsscreen vraagt een haakse opening.',
  ],
  'Zonnescherm inmeten': [
    LEFT,
    'Meet de vrije breedte van de gevel, tussen regenpijpen en lampen.',
    'Kies de uitval. Het scherm moet breder zijn dan zijn uitval.',
    'Houd onder de voorlijst 2100 mm loophoogte over.',
    'Noteer waar de gevel van is gemaakt, voor de juiste ankers.',
  ],
};

const { catalogue } = await loadCatalogue(join(import.meta.dirname, '../catalogue'));
const save = (name: string, bytes: Uint8Array): Promise<void> => writeFile(join(import.meta.dirname, name), bytes);

function drawingOf(product: Product, seed: number): Drawing {
  const answers = exampleAnswers(createEngine(toPublicProduct(product, catalogue)), seed);
  return describeDrawing(withBook(product, catalogue), answers ?? {}, ralHex) as Drawing;
}

function choices(product: Product): Content {
  const rows = product.features.flatMap((step) => {
    const { title, min, max, unit = '' } = step;
    const options = optionsOf(withBook(product, catalogue), step);
    if (options.length > 6) return [[title, `${options.length} keuzes`]];
    if (options.length > 0) return [[title, options.map((option) => option.title).join(' · ')]];
    return min && max ? [[title, `${min} tot ${max} ${unit}`]] : [];
  });
  return textTable([{ title: 'Keuze' }, { title: 'Mogelijkheden', weight: 3 }], rows);
}

for (const [, title] of DEMO_MANUALS) {
  const product = catalogue.products.find(({ slug }) => slugOf(title).includes(slug));
  const [warning, ...steps] = INSTRUCTIONS[title] ?? [];
  const content: Content[] = [
    letterhead({ name: 'Lamel', email: 'binnendienst@example.com' }, 'Documentatie', 'Voorbeeld'),
    { text: title, fontSize: 18, bold: true, marginBottom: 10 },
    paragraph(product?.description),
    product ? { svg: drawSvg(drawingOf(product, 1)), width: 260, alignment: 'center', marginBottom: 12 } : [],
    callout(warning, 'Let op'),
    product && !warning ? choices(product) : section('Stap voor stap', { ol: steps, lineHeight: 1.6 }),
  ];
  const footer = 'Voorbeelddocument uit de demo. Gebruik het niet bij echt werk.';
  await save(`${slugOf(title)}.pdf`, await composePdf({ title, footer, watermark: 'Demo', content }));
}

const TINTS = ['#f3e3d3', '#dfe9ee', '#f5ecc9', '#e1eadc'];
for (const [place, product] of catalogue.products.entries()) {
  const drawing = sharp(Buffer.from(drawSvg(drawingOf(product, 2), { thumbnail: true }))).resize(560);
  const backdrop = sharp({ create: { width: 1200, height: 600, channels: 3, background: TINTS[place] ?? '#eee' } });
  await save(
    `${product.slug}.webp`,
    await backdrop
      .composite([{ input: await drawing.png().toBuffer() }])
      .webp()
      .toBuffer(),
  );
}
