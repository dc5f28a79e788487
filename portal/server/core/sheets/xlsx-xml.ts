import type { Readable } from 'node:stream';
import { SaxesParser } from 'saxes';

export type Attributes = Record<string, string | undefined>;

/** What to do with an element, which is named without its prefix. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what stands between its tags, if it has no children. */
  close?(name: string, text: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Parses a part of a workbook while it is unpacked, so that other work goes on between its pieces. */
export async function visit(part: Readable, visitor: Visitor): Promise<void> {
  const parser = new SaxesParser({ position: false, xmlns: false });
  let text = '';
  const add = (more: string): void => {
    text += more;
  };
  parser.on('text', add);
  parser.on('cdata', add);
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    visitor.open?.(localName(name), attributes);
  });
  parser.on('closetag', ({ name }) => visitor.close?.(localName(name), text));
  parser.on('error', (error) => {
    // Some exports leave control characters in a text, which is cleaned anyway.
    if (!/disallowed character\.$|malformed character entity/.test(error.message)) throw error;
  });
  for await (const piece of part.setEncoding('utf8')) parser.write(piece);
  parser.close();
}

export const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

/** Gathers the runs of one text, in a cell or in the list of shared texts. */
export function textGatherer(): Required<Visitor> & { take(): string } {
  let gathered = '';
  let raised = false;
  let phonetic = false;
  return {
    open(name, { val }): void {
      if (name === 'vertAlign') raised = val === 'superscript';
      else if (name === 'rPh') phonetic = true;
    },
    close(name, text): void {
      if (name === 'r') raised = false;
      else if (name === 'rPh') phonetic = false;
      // Without its formatting, 412 with a raised 1 would be 4121.
      else if (name === 't' && !phonetic) gathered += raised ? text.replace(/\d/g, superscript) : text;
    },
    take(): string {
      const text = gathered.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
      gathered = '';
      return text;
    },
  };
}

const superscript = (digit: string): string => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit));
