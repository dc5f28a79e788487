import { refine, string } from 'superstruct';

const MAX_SIGNATURE_KB = 700;
export const BLANK_SIGNATURE = 'Zet een handtekening in het vak.';

/** A PNG or JPEG as a `data:` URL, which is what a signature pad gives; empty while there is none. */
export const Signature = refine(
  string(),
  'field',
  (value) => value.length <= MAX_SIGNATURE_KB * 1024 || `Een handtekening is ten hoogste ${MAX_SIGNATURE_KB} kB.`,
);
