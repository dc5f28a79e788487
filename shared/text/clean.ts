/** Control, format and half characters. */
const UNSEEN = /[^\P{Cc}\n\t]|\p{Cs}|[^\P{Cf}\u200c\u200d]/gu;
/** The two joiners stay only after a sign that they shape, as in Persian or an emoji. Old Safari reads no lookbehind. */
const IDLE_JOINERS = /(^|[\0-\u05ff])[\u200c\u200d]+/gu;

/** Typed or pasted text as it reads: without what cannot be seen, with plain spaces and line ends, in one Unicode form. */
export function cleanText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim();
  return text
    .replace(/\r\n?/g, '\n')
    .replace(IDLE_JOINERS, '$1')
    .replace(UNSEEN, '')
    .replace(/\p{Z}/gu, ' ')
    .normalize()
    .trim();
}

/** An e-mail address, also as a mail program copies it: `mailto:an@example.com`, `An de Wit <an@example.com>`. */
export function cleanEmail(typed: string): string {
  const text = cleanText(typed).toLowerCase();
  return (/^[^<>@]*<([^<>]*)>[;,]?$/.exec(text)?.[1] ?? text).replace(/^mailto:/, '');
}
