import type { Expression, Leaf, Operation } from './expression.ts';

const leaf = (op: Leaf['op'], text: string): Expression => ({ op, text, at: 0 });
const node = (op: Operation['op'], ...args: Operation['args']): Expression => ({ op, args, at: 0 });

const length = node(
  'if',
  node('==', leaf('cfd', 'hoogte'), leaf('text', 'NVT')),
  leaf('dfd', 'uitval'),
  leaf('dfd', 'hoogte'),
);

/** What an `area` leaf stands for. A step that the product lacks reads as one that does not apply. */
export const AREA = node('/', node('*', leaf('dfd', 'breedte'), length), leaf('number', '1000000'));
