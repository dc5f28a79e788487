import type { ReactElement } from 'react';
import { Notice } from '../../../widget/ui/Notice.tsx';

export interface FindingLine {
  place: string;
  message: string;
  href: string | null;
}

/** Errors or warnings, each with a link to where it can be mended. */
export function Findings({
  tone,
  title,
  lines,
}: {
  tone: 'danger' | 'warning';
  title: string;
  lines: FindingLine[];
}): ReactElement | null {
  if (lines.length === 0) return null;
  const distinct = new Map(lines.map((line) => [line.place + line.message, line]));
  return (
    <Notice tone={tone}>
      <strong>{title}</strong>
      <ul className="catalogue-findings plain-list">
        {[...distinct].map(([key, { place, message, href }]) => (
          <li key={key}>
            {place && <>{href ? <a href={href}>{place}</a> : place}: </>}
            {message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
