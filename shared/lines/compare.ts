import type { MeasuredLine } from '../api/closing/measuring.ts';
import type { Line } from '../api/line.ts';
import { texts } from './texts.ts';

/** A line with what sets it apart from the one that was signed. */
export function compared(line: Line, signed: Line): MeasuredLine {
  const steps = new Map([...signed.summary, ...line.summary].map(({ code, title }) => [code, title]));
  const shown = ({ summary }: Line, step: string): string =>
    summary.find(({ code }) => code === step)?.value ?? texts.none;
  return {
    ...line,
    changes: [...steps]
      .filter(([code]) => line.answers[code] !== signed.answers[code])
      .map(([code, title]) => ({ title, from: shown(signed, code), to: shown(line, code) })),
    difference_cents: line.consumer_cents === null ? 0 : line.consumer_cents - (signed.consumer_cents ?? 0),
  };
}
