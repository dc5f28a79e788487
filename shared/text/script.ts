export const LATIN_LETTERS =
  'Schrijf dit in Latijnse letters, zoals in een paspoort. Anders komt het niet goed op de PDF.';

/** Whether a PDF shows these letters as typed. Its font has no Chinese, and its lines run from left to right. */
export function isPrintable(text: string): boolean {
  return !/(?![\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}])\p{L}/u.test(text);
}
