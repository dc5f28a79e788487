import type { ReactElement } from 'react';

export function clip(text: string, max: number): string {
  const characters = [...text];
  return characters.length > max ? `${characters.slice(0, max).join('').trimEnd()}…` : text;
}

/** Text cut at `max` characters, with the whole of it as a tooltip. */
export function Clipped({ text, max }: { text: string; max: number }): ReactElement {
  const short = clip(text, max);
  return <span title={short === text ? undefined : text}>{short}</span>;
}
