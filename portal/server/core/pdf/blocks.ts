import type { Content } from './definition.ts';
import type { PdfImage } from './image.ts';
import { texts } from './texts.ts';
import { ACCENT, GAP, LABEL, MUTED, PAGE_WIDTH, PANEL_PADDING, RULE, share } from './theme.ts';

/** Blocks leave out what is empty, so callers need not. */
type Text = string | null | undefined;
export type Fact = [label: string, value: Text];

export interface Sender {
  name: string;
  address?: Text[];
  phone?: Text;
  email?: Text;
  website?: Text;
  kvk?: Text;
  btw?: Text;
  iban?: Text;
  logo?: PdfImage | null;
}

const joined = (parts: Text[], separator: string): string => parts.filter(Boolean).join(separator);
const labelled = (label: string, value: Text): Text => value && `${label} ${value}`;

export function rule(width: number, lineColor = RULE, lineWidth = 0.6): Content {
  return { canvas: [{ type: 'line', x1: 0, y1: 0, x2: width, y2: 0, lineWidth, lineColor }] };
}

/** The top of the first page: who sends it, and what it is. */
export function letterhead(sender: Sender, title: string, subtitle?: Text): Content {
  const details = [
    joined(sender.address ?? [], ', '),
    joined([sender.phone, sender.email, sender.website], ' · '),
    joined([labelled(texts.kvk, sender.kvk), labelled(texts.btw, sender.btw)], ' · '),
    labelled(texts.iban, sender.iban),
  ];
  const brand: Content = sender.logo
    ? { image: sender.logo, fit: [170, 54] }
    : { text: sender.name, fontSize: 15, bold: true, color: ACCENT, lineHeight: 1 };
  return {
    marginBottom: 16,
    stack: [
      {
        columnGap: GAP,
        columns: [
          { width: share(2), stack: [brand] },
          {
            width: share(2),
            alignment: 'right',
            stack: [
              { text: sender.name, bold: true },
              { text: joined(details, '\n'), fontSize: 8, color: MUTED },
            ],
          },
        ],
      },
      { text: title, fontSize: 21, bold: true, lineHeight: 1, marginTop: 26 },
      subtitle ? { text: subtitle, fontSize: 10.5, color: MUTED, marginTop: 3 } : [],
    ],
  };
}

/** A name and address under a small title; the first line is bold. */
export function addressBlock(title: string, lines: Text[]): Content {
  const [name = '', ...rest] = lines.filter(Boolean);
  return { stack: [{ text: title, ...LABEL, marginBottom: 3 }, { text: name ?? '', bold: true }, joined(rest, '\n')] };
}

/** Labels with their values, half a page wide unless `width` says otherwise. */
export function factsBlock(facts: Fact[], width = share(2)): Content {
  const labels = Math.round(Math.min(width, share(2)) * 0.4);
  return {
    stack: facts
      .filter(([, value]) => value)
      .map(([label, value]) => ({
        columnGap: 8,
        marginBottom: 1.5,
        columns: [
          { text: label, color: MUTED, width: labels },
          { text: value ?? '', width: width - labels - 8 },
        ],
      })),
  };
}

/** Blocks in equal columns. */
export function sideBySide(...blocks: Content[]): Content {
  return {
    columnGap: GAP,
    marginBottom: 18,
    columns: blocks.map((block) => ({ width: share(blocks.length), stack: [block] })),
  };
}

export function paragraph(text: Text, { small = false } = {}): Content {
  return text ? { text, marginBottom: 6, ...(small && { fontSize: 7.5, color: MUTED }) } : [];
}

/** A heading that stays on one page with the start of what follows. Without any content it is left out. */
export function section(title: string, ...content: (Content | null | undefined)[]): Content {
  const [first, ...rest] = content
    .flatMap((item): Content[] =>
      typeof item === 'string' ? item.split(/\n\s*\n/).map((text) => paragraph(text)) : [item ?? []],
    )
    .flat();
  if (!first) return [];
  const heading: Content = { text: title, fontSize: 11, bold: true, marginBottom: 5 };
  return { marginTop: 12, stack: [{ unbreakable: true, stack: [heading, first] }, ...rest] };
}

/** Text on a tinted panel, for what the reader must not miss. */
export function callout(text: Text, title?: string): Content {
  if (!text) return [];
  return {
    layout: 'panel',
    margin: [0, 8, 0, 8],
    table: {
      widths: [PAGE_WIDTH - 2 * PANEL_PADDING],
      dontBreakRows: true,
      body: [[{ stack: [title ? { text: title, bold: true } : [], text] }]],
    },
  };
}

export interface TableColumn {
  title: string;
  /** Its share of the width; 1 unless given. */
  weight?: number;
  align?: 'right';
}

/** Rows of text under a header that repeats on every page. */
export function textTable(columns: TableColumn[], rows: Text[][], layout: 'rows' | 'tight' = 'rows'): Content {
  const unit = (PAGE_WIDTH - GAP * (columns.length - 1)) / columns.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return {
    layout,
    marginBottom: 10,
    table: {
      headerRows: 1,
      keepWithHeaderRows: rows.length > 0 ? 1 : 0,
      dontBreakRows: true,
      widths: columns.map(({ weight = 1 }) => weight * unit),
      body: [
        columns.map(({ title, align }) => ({ text: title, ...LABEL, alignment: align })),
        ...rows.map((row) => columns.map(({ align }, index) => ({ text: row[index] ?? '', alignment: align }))),
      ],
    },
  };
}

export interface Signer {
  role: string;
  name?: Text;
  /** When and where, as it should be printed. */
  note?: Text;
  /** Without it there is room to sign on paper. */
  image?: PdfImage | null;
}

export function signatures(signers: Signer[]): Content {
  const width = share(Math.max(2, signers.length));
  const height = 62;
  return {
    unbreakable: true,
    margin: [0, 14, 0, 8],
    columnGap: GAP,
    columns: signers.map(({ role, name, note, image }) => ({
      width,
      stack: [
        { text: role, ...LABEL },
        {
          layout: 'noBorders',
          table: { heights: [height], body: [[image ? { image, fit: [width - 20, height] } : '']] },
        },
        rule(width - 20, MUTED),
        { text: name ?? '', marginTop: 4 },
        { text: note ?? '', fontSize: 7.5, color: MUTED },
      ],
    })),
  };
}

/** Photos in rows, none of them cropped or split over two pages. */
export function photos(items: { image: PdfImage; caption?: Text }[], perRow = 2): Content[] {
  const width = share(perRow);
  return Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) => ({
    unbreakable: true,
    columnGap: GAP,
    marginBottom: 10,
    columns: items.slice(row * perRow, (row + 1) * perRow).map(({ image, caption }) => ({
      width,
      stack: [
        { image, fit: [width, width * 0.85] },
        caption ? { text: caption, fontSize: 7.5, color: MUTED, marginTop: 3 } : [],
      ],
    })),
  }));
}
