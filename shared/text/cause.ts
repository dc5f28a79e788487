/** Why something is refused: English for the command line, Dutch for the back office. */
export interface Cause {
  en: string;
  nl: string;
}

export type Language = keyof Cause;

/** A user's text inside a message: on one line and of bounded length. */
export function quoted(value: unknown): string {
  const text = String(value).replace(/[\s\p{Cc}]+/gu, ' ');
  return `'${text.length > 60 ? `${text.slice(0, 60)}…` : text}'`;
}
