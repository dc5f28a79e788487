import {
  createScanner,
  findNodeAtLocation,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import type { Path } from '../../../shared/catalogue/fault.ts';
import type { Cause } from '../../../shared/text/cause.ts';
import { decodeText } from '../core/sheets/decode.ts';
import { FOLDER } from './texts.ts';

export interface TextPlace {
  line: number;
  column: number;
}

export interface JsonFile {
  /** Undefined when the text has faults. */
  value: unknown;
  faults: (TextPlace & { cause: Cause })[];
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
  const note = (offset: number, cause: Cause): void => void faults.push({ ...placeAt(offset), cause });

  const tooDeep = offsetTooDeep(text);
  const errors: ParseError[] = [];
  const root = tooDeep === null ? parseTree(text, errors, { allowTrailingComma: true }) : undefined;
  if (tooDeep !== null) note(tooDeep, FOLDER.tooDeep(MAX_DEPTH));
  // What follows the first syntax error is mostly its echo.
  else if (errors[0]) note(errors[0].offset, FOLDER.syntax(printParseErrorCode(errors[0].error)));

  const toValue = (node: Node | undefined): unknown => {
    if (node?.type === 'array') return node.children?.map(toValue);
    if (node?.type !== 'object') return node?.value;
    const entries = new Map<string, unknown>();
    for (const { offset, children: [key, value] = [] } of node.children ?? []) {
      if (entries.has(key?.value) && faults.length < 100) note(offset, FOLDER.keyTwice(key?.value));
      entries.set(key?.value, toValue(value));
    }
    return Object.fromEntries(entries);
  };
  const value = faults.length === 0 ? toValue(root) : undefined;

  const locate = (path: Path, position?: number): TextPlace => {
    const node = root && findNodeAtLocation(root, [...path]);
    if (!node) return path.length > 0 ? locate(path.slice(0, -1)) : placeAt(0);
    return placeAt(node.offset + (node.type === 'string' ? (position ?? 0) : 0));
  };
  return { value: faults.length === 0 ? value : undefined, faults, locate };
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
