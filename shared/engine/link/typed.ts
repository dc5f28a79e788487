import type { Cause } from '../../text/cause.ts';
import { syntaxCause, type ValueType } from '../causes.ts';
import { type Expression, ExpressionError, type Leaf, type Operation, parseExpression } from '../expression.ts';
import type { Path } from '../findings.ts';
import type { ProductRules, Step, StepOption } from '../product.ts';
import type { Table } from './cells.ts';
import type { Found } from './link-table.ts';

/** A product as it is written, with the catalogue's tables and the lists that it names. */
export interface Written extends Pick<ProductRules, 'features' | 'option_lists' | 'values'> {
  tables?: Record<string, Table>;
  /** Per name in `option_lists` that the catalogue supplied: its name there. */
  shared?: Record<string, string>;
}

/** What an expression may name where it stands. */
export interface Place {
  /** The index of the step that it belongs to. Without it, it may name any step. */
  before?: number;
  ral?: boolean;
  /** It is the price of these options, so the step's other options need not have what it reads. */
  owner?: { step: Step; options: StepOption[] };
  /** It also serves these products, so it may test for their option codes. */
  kin?: Written[];
  /** No step or value can be named, for this cause. */
  stepless?: (name: string) => Cause;
  /** Which of `sum`, `subtotal` and `delivered` it may use. A sum's argument is left as it is. */
  names?: string[];
}

export class LinkFault extends Error {
  constructor(
    /** The character in the expression, from 1. */
    readonly position: number,
    readonly why: Cause,
    /** The cells that are the cause. */
    readonly cells: [Path, Cause][] = [],
    /** It only repeats the fault of a value. */
    readonly echo = false,
  ) {
    super(why.en);
  }
}

/** A tree that needs nothing but answers. The root of a value that was written out has its code as `named`. */
export type Linked = Expression & { named?: string };

/** `value` is a number or a text. */
export type Wanted = ValueType | 'value';

export interface Typed extends Pick<Found, 'odd'> {
  node: Linked;
  type: ValueType;
  /** The texts that it can be; absent when it reads a number step as text. */
  texts?: string[];
  /** A text from a sheet, whose letter case does not count. */
  loose?: boolean;
  /** Levels and nodes, with its values written out. */
  depth?: number;
  size?: number;
}

export const fault = (node: Expression, why: Cause): LinkFault => new LinkFault(node.at + 1, why);

export function parseWritten(source: string): Expression {
  try {
    return parseExpression(source);
  } catch (error) {
    throw error instanceof ExpressionError ? new LinkFault(error.at + 1, syntaxCause(source, error)) : error;
  }
}

/** What the names in one expression stand for. */
export interface Names {
  leaf(node: Leaf): Typed;
  /** `operands` are its column and then its keys. */
  lookup(node: Operation, operands: Typed[]): Typed;
  /** Whether a literal can equal what it is compared with. */
  checkCode(reading: Expression, typed: Typed, literal: Expression): void;
  /** Whether `sum` can be used here. */
  sums: boolean;
}
