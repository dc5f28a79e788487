import type { Expression, Leaf, Operation } from '../expression.ts';
import type { Cell, Lookup } from '../lookup.ts';
import { cellsOf, project } from './pack.ts';

/** A condition, or what it always is. */
export type Logic = Expression | boolean;

export const literal = (value: number): Leaf => ({ op: 'number', text: `${value}`, at: 0 });
export const operation = (op: Operation['op'], ...args: Operation['args']): Operation => ({ op, args, at: -1 });

function joined(op: 'and' | 'or', parts: Logic[]): Logic {
  const decisive = op === 'or';
  if (parts.includes(decisive)) return decisive;
  const [first, ...rest] = parts.filter((part) => typeof part === 'object');
  return !first ? !decisive : rest.length > 0 ? operation(op, first, ...rest) : first;
}

export const and = (parts: Logic[]): Logic => joined('and', parts);
export const or = (parts: Logic[]): Logic => joined('or', parts);
export const not = (part: Logic): Logic => (typeof part === 'object' ? operation('not', part) : !part);

export function asExpression(logic: Logic): Expression {
  return typeof logic === 'object' ? logic : operation('==', literal(1), literal(Number(logic)));
}

/** That these keys reach a cell that passes. It tells nothing more of the cells, and leaves out keys that do not matter. */
export function reaches(table: Lookup, keys: Expression[], passes: (cell: Cell) => boolean): Logic {
  const mask = project(table, (cell) => Number(passes(cell)));
  const [only, other] = cellsOf(mask);
  if (other === undefined) return only === 1;
  const asked = new Set(mask.nodes.flatMap((node) => (Array.isArray(node) ? node[0] : [])));
  const args = keys.map((key, at) => (asked.has(at) ? key : literal(0))) as Operation['args'];
  const axes = mask.axes.map((axis, at) => (asked.has(at) ? axis : []));
  return operation('==', { ...operation('lookup', ...args), table: { ...mask, axes } }, literal(1));
}

/** When a number or a text has a value. With `requests`, being on request counts as having one. */
export function hasValue(node: Expression, requests = true): Logic {
  if (!node.args) return true;
  const { op, args, table } = node;
  if (op === 'if') {
    const [yes = true, no = true] = args.slice(1).map((branch) => hasValue(branch, requests));
    return and([or([not(args[0]), yes]), or([args[0], no])]);
  }
  const parts = args.map((arg) => hasValue(arg, requests));
  if (!table) return and(parts);
  const found = reaches(table, args, (cell) => cell !== null && (requests || cell !== undefined));
  // A key that is on request puts the cell on request, whatever the rows are.
  const asked = requests && args.some(mayBeRequested) && not(and(args.map((arg) => hasValue(arg, false))));
  return and([...parts, or([found, asked])]);
}

function mayBeRequested(node: Expression): boolean {
  return !!node.args && (!!node.table?.nodes.includes(undefined) || node.args.some(mayBeRequested));
}

export function nodesOf(node: Expression): Expression[] {
  return [node, ...(node.args?.flatMap(nodesOf) ?? [])];
}
