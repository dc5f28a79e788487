import type { Cause } from '../../text/cause.ts';
import { CAUSES, type ValueType } from '../causes.ts';
import type { Expression, Operation } from '../expression.ts';
import { MAX_TERMS, MAX_VALUE_DEPTH } from '../limits.ts';
import { CELLS, LOOKUP, NAMES } from './causes.ts';
import { byText } from './pack.ts';
import { fault, type Linked, LinkFault, type Names, type Typed, type Wanted } from './typed.ts';

function mismatch(at: Expression, why: Cause, ...operands: Typed[]): LinkFault {
  const [path, word = ''] = operands.find(({ odd }) => odd)?.odd ?? [];
  return path ? new LinkFault(at.at + 1, LOOKUP.because(why, word), [[path, CELLS.noNumber(word)]]) : fault(at, why);
}

/** Texts that differ only in letter case are compared in capitals, when a sheet supplies one of them. */
function caseless(operands: Typed[]): Linked[] {
  const texts = new Set(operands.flatMap(({ texts = [] }) => texts));
  const differ = new Set([...texts].map((text) => text.toUpperCase())).size < texts.size;
  return operands.map(({ node, texts }) => {
    if (!differ || !texts || !operands.some(({ loose }) => loose)) return node;
    if (node.op === 'text') return { op: 'text', at: node.at, text: node.text.toUpperCase() };
    return { op: 'lookup', at: node.at, args: [node], table: byText(texts, (text) => text.toUpperCase()) };
  });
}

/** Checks the types of an expression's operators, and builds its linked tree. */
export function linkTree(root: Expression, wanted: Wanted, { leaf, lookup, checkCode, sums }: Names): Typed {
  function operation(node: Operation): [Typed, operands: Typed[]] {
    const { op, args } = node;
    const [first, second, third] = args as [Expression, Expression, Expression];
    const result = (type: ValueType, operands: Typed[], more?: Partial<Typed>, linked?: Linked[]): [Typed, Typed[]] => [
      { ...more, type, node: { ...node, args: (linked ?? operands.map((one) => one.node)) as Operation['args'] } },
      operands,
    ];
    const each = (wanted: Wanted): Typed[] => args.map((arg) => expect(arg, wanted));
    if (op === 'and' || op === 'or' || op === 'not') return result('condition', each('condition'));
    if (op === 'sum') {
      if (!sums) throw fault(node, NAMES.sumHere);
      return [{ node, type: 'number' }, []];
    }
    if (op === 'lookup') {
      const operands = each('value');
      return [lookup(node, operands), operands];
    }
    if (op === 'if') {
      const [test, yes] = [expect(first, 'condition'), expect(second, 'value')];
      const no = typed(third);
      if (no.type !== yes.type) throw mismatch(third, CAUSES.expected(yes.type, no.type), yes, no);
      const texts = yes.texts && no.texts && [...new Set([...yes.texts, ...no.texts])];
      return result(yes.type, [test, yes, no], { texts, loose: yes.loose || no.loose, odd: yes.odd ?? no.odd });
    }
    if (op === '==' || op === '!=' || op === 'in') {
      const operands = args.map(typed);
      const [left, ...others] = operands as [Typed];
      for (const [at, right] of (others as Typed[]).entries()) {
        const other = args[at + 1] as Expression;
        if ([left.type, right.type].includes('condition')) throw fault(node, CAUSES.expected('number', 'condition'));
        if (right.type !== left.type) throw mismatch(other, CAUSES.textWithNumber, left, right);
        checkCode(first, left, other);
        checkCode(other, right, first);
      }
      return result('condition', operands, {}, left.type === 'text' ? caseless(operands) : undefined);
    }
    const operands = each('number');
    if (op === '/' && second.op === 'number' && !Number(second.text)) throw fault(second, CAUSES.zeroDivisor);
    return result(/[<>]/.test(op) ? 'condition' : 'number', operands);
  }

  function typed(node: Expression): Typed {
    if (!node.args) return leaf(node);
    const [result, operands] = operation(node);
    const depth = 1 + operands.reduce((most, operand) => Math.max(most, operand.depth ?? 0), 0);
    const size = operands.reduce((sum, operand) => sum + (operand.size ?? 1), 1);
    if (depth > MAX_VALUE_DEPTH || size > MAX_TERMS) throw fault(node, NAMES.tooLarge);
    return { ...result, depth, size };
  }

  function expect(node: Expression, wanted: Wanted): Typed {
    const result = typed(node);
    const fits = wanted === 'value' ? result.type !== 'condition' : result.type === wanted;
    if (!fits) throw mismatch(node, CAUSES.expected(wanted === 'value' ? 'number' : wanted, result.type), result);
    return result;
  }

  return expect(root, wanted);
}
