import {
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { type Fault, isError, type Path } from '../../../shared/catalogue/fault.ts';
import { DOUBTS } from '../../../shared/engine/link/causes.ts';
import { THOUSANDS_OR_DECIMALS } from '../../../shared/engine/link/cells.ts';
import type { Cause } from '../../../shared/text/cause.ts';
import { decodeText } from '../core/sheets/decode.ts';
import { FOLDER } from './texts.ts';

export interface TextPlace {
  line: number;
  column: number;
}

export interface JsonFile {
  /** Undefined when the text has errors. */
  value: unknown;
  faults: (TextPlace & Pick<Fault, 'severity' | 'cause'>)[];
  /** Where a value stands, or else the closest thing around it. `position` is a character in a text, from 1. */
  locate(path: Path, position?: number): TextPlace;
}

const MAX_DEPTH = 20;

/** JSON as people write it, comments and trailing commas included, that remembers where each value stood. */
export function parseJsonFile(bytes: Uint8Array): JsonFile {
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const placeAt = (offset: number): TextPlace => {
    const line = starts.findLastIndex((start) => start <= offset);
    return { line: line + 1, column: offset - (starts[line] ?? 0) + 1 };
  };
  const faults: JsonFile['faults'] = [];
  const note = (offset: number, cause: Cause, severity: Fault['severity'] = 'error'): void =>
    void faults.push({ ...placeAt(offset), severity, cause });

  const tooDeep = offsetTooDeep(text);
  const errors: ParseError[] = [];
  const root = tooDeep === null ? parseTree(text, errors, { allowTrailingComma: true }) : undefined;
  if (tooDeep !== null) note(tooDeep, FOLDER.tooDeep(MAX_DEPTH));
  // What follows the first syntax error is mostly its echo.
  else if (errors[0]) note(errors[0].offset, FOLDER.syntax(printParseErrorCode(errors[0].error)));

  const toValue = (node: Node | undefined, key?: string): unknown => {
    const written = node?.type === 'number' ? text.slice(node.offset, node.offset + node.length) : '';
    if (node && THOUSANDS_OR_DECIMALS.test(written)) {
      // JSON reads 1.100 as 1.1. An amount is an expression, which gets the same check wherever it was written.
      if (key === 'amount' || key === 'price') return written;
      if (written.endsWith('0') && faults.length < 100) note(node.offset, DOUBTS.thousands(written), 'warning');
    }
    if (node?.type === 'array') return node.children?.map((child) => toValue(child));
    if (node?.type !== 'object') return node?.value;
    const entries = new Map<string, unknown>();
    for (const { offset, children: [key, value] = [] } of node.children ?? []) {
      if (entries.has(key?.value) && faults.length < 100) note(offset, FOLDER.keyTwice(key?.value));
      entries.set(key?.value, toValue(value, key?.value));
    }
    return Object.fromEntries(entries);
  };
  const value = faults.length === 0 ? toValue(root) : undefined;

  const locate = (path: Path, position?: number): TextPlace => {
    const node = root && findNodeAtLocation(root, [...path]);
    if (!node) return path.length > 0 ? locate(path.slice(0, -1)) : placeAt(0);
    return placeAt(node.offset + (node.type === 'string' ? (position ?? 0) : 0));
  };
  return { value: faults.some(isError) ? undefined : value, faults, locate };
}

/** The parser recurses, so depth is counted first. */
function offsetTooDeep(text: string): number | null {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text.charAt(scanner.getTokenOffset());
    if ((first === '{' || first === '[') && ++depth > MAX_DEPTH) return scanner.getTokenOffset();
    if (first === '}' || first === ']') depth = Math.max(0, depth - 1);
  }
  return null;
}
