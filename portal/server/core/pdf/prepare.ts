import { encode } from 'uqr';
import { drawSvg } from '../../../../shared/drawing/svg.ts';
import type { Content, Drawn } from './definition.ts';

/** Longer than any word, address or line of the page. */
const LONGEST_RUN = 200;
/** Where a line can surely end. Beside brackets and most punctuation even a space does not allow it. */
const SURE_BREAK = /(?<=[\p{L}\p{N}.,] )(?=[\p{L}\p{N}])|(?<=\n)/u;
const ZERO_WIDTH_SPACE = '\u200b';

function inLongRuns(text: string, mend: (run: string) => string): string {
  return text
    .split(SURE_BREAK)
    .map((run) => (run.length > LONGEST_RUN ? mend(run) : run))
    .join('');
}

/** pdfmake measures what is left of a run anew for each line, and keeps every measure: 30,000 letters take a gigabyte. */
function breakable(text: string): string {
  if (text.length <= LONGEST_RUN) return text;
  // Text that is pasted from a PDF or a web page can have a no-break space between all its words.
  const spaced = inLongRuns(text, (run) => run.replace(/\p{Zs}+/gu, ' '));
  return inLongRuns(spaced, (run) => run.replace(/.{20}/gu, `$&${ZERO_WIDTH_SPACE}`));
}

/** As one path: pdfmake's own code keeps an object for every square, and is sized in whole points a square. */
function qrSvg(text: string): string {
  const { data, size } = encode(text, { ecc: 'M', border: 0 });
  const bars = data.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  return `<svg viewBox="0 0 ${size} ${size}"><path d="${bars.join('')}"/></svg>`;
}

/** The keys under which pdfmake looks for text. */
const HOLDERS = ['text', 'stack', 'columns', 'ul', 'ol', 'table', 'body'];

/** What is better done on the PDF's thread: drawings become SVG, and every text can be broken into lines. */
export function prepare(content: unknown): Content {
  if (typeof content === 'string') return breakable(content);
  if (Array.isArray(content)) return content.map(prepare);
  if (typeof content !== 'object' || content === null) return content as Content;
  const { drawn, coded, ...node } = content as Record<string, unknown> & Partial<Drawn>;
  for (const key of HOLDERS) if (key in node) node[key] = prepare(node[key]);
  if (drawn) node.svg = drawSvg(...drawn);
  if (typeof coded === 'string') node.svg = qrSvg(coded);
  return node as unknown as Content;
}
