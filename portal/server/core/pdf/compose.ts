import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create } from 'fontkit';
import pdfmake from 'pdfmake';
import type { Content, PdfDefinition } from './definition.ts';
import { prepare } from './prepare.ts';
import { texts } from './texts.ts';
import { BODY, MARGIN, MUTED, PAGE_WIDTH, TABLE_LAYOUTS } from './theme.ts';

// The whole fonts: subsets made for the web drop letters such as Ł, İ and ğ without a word.
const fontFile = (style: string): string =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/DejaVuSansCondensed${style}.ttf`);
// Given a path, each document reads the font's tables anew, most of the work of a short one. The typings lack this form.
const font = (style: string): string => create(readFileSync(fontFile(style))) as unknown as string;
const DejaVu = { normal: font(''), bold: font('-Bold'), italics: font('-Oblique'), bolditalics: font('-BoldOblique') };

pdfmake.setFonts({ DejaVu });
pdfmake.setTableLayouts(TABLE_LAYOUTS);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy(() => false);

function pageFooter(text: string, page: number, pages: number): Content {
  return {
    margin: [MARGIN, 18, MARGIN, 0],
    fontSize: 7.5,
    color: MUTED,
    columns: [
      { text, width: PAGE_WIDTH - 90, maxHeight: 22 } as Content,
      { text: texts.page(page, pages), width: 90, alignment: 'right' },
    ],
  };
}

/** Makes the PDF on the calling thread, which it blocks. The server calls `renderPdf` instead. */
export function composePdf({ title, author, footer = '', watermark, paper, content }: PdfDefinition): Promise<Buffer> {
  return pdfmake
    .createPdf({
      info: { title, author: author ?? '', creator: 'Lamel', producer: 'Lamel' },
      language: 'nl-NL',
      displayTitle: true,
      version: '1.5',
      pageSize: paper ?? 'A4',
      pageMargins: paper ? 0 : [MARGIN, MARGIN, MARGIN, 60],
      defaultStyle: BODY,
      watermark: watermark ? { text: watermark, color: MUTED, opacity: 0.05, bold: true } : undefined,
      footer: paper ? undefined : (page, pages) => pageFooter(footer, page, pages),
      content: prepare(content),
    })
    .getBuffer();
}
