/** Text without what cannot be seen: control and zero-width characters, and the spaces around it. */
export function cleanText(text: string): string {
  return /^[ -~]*$/.test(text)
    ? text.trim()
    : text
        .replace(/[^\P{Cc}\n\t]|[\u200b\u2060\ufeff\u00ad\u200e\u200f]/gu, '')
        .normalize()
        .trim();
}
