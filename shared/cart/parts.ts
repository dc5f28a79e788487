import type { LineDraft } from '../api/line.ts';

type Mergeable = Pick<LineDraft, 'part' | 'reference' | 'remark'>;

const marks = ({ part, reference = '', remark = '' }: Mergeable): string =>
  JSON.stringify([part?.code, part?.length_mm, reference, remark]);

/** The same part at the same length is one line, unless a reference or remark tells them apart. */
export function isSamePart(a: Mergeable, b: Mergeable): boolean {
  return !!a.part && marks(a) === marks(b);
}
