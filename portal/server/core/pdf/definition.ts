import type { Content } from 'pdfmake/interfaces';
import type { drawSvg } from '../../../../shared/drawing/svg.ts';

export type { Content };

export interface Drawn {
  drawn: Parameters<typeof drawSvg>;
}

/** A product's picture. It is drawn on the PDF's thread: five hundred would hold up the main one. */
export function drawing(width: number, ...drawn: Drawn['drawn']): Content {
  return { svg: '', width, drawn } as Content;
}

/** A QR code, also made on that thread. Leave white around it. */
export function qrCode(width: number, coded: string): Content {
  return { svg: '', width, coded } as Content;
}

/** An A4 document. It crosses to another thread, so it is plain data: tables name their layout from `theme.ts`. */
export interface PdfDefinition {
  /** What a viewer shows in its tab. */
  title: string;
  author?: string;
  /** At the foot of every page, beside the page number. */
  footer?: string;
  /** Faintly across every page, such as 'Concept'. */
  watermark?: string;
  /** Another paper, in points, without margins or footer: for labels. */
  paper?: { width: number; height: number };
  content: Content;
}
