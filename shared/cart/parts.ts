import type { LineDraft } from '../api/line.ts';

type Mergeable = Pick<LineDraft, 'part' | 'reference' | 'remark' | 'chosen_vat_percent'>;

const marks = ({ part, reference = '', remark = '', chosen_vat_percent }: Mergeable): string =>
  JSON.stringify([part?.code, part?.length_mm, reference, remark, chosen_vat_percent]);

/** The same part at the same length is one line, unless a reference, remark or VAT rate tells them apart. */
export function isSamePart(a: Mergeable, b: Mergeable): boolean {
  return !!a.part && marks(a) === marks(b);
}
