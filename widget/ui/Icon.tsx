import type { IconNode } from 'lucide';
import { createElement, type ReactElement } from 'react';

/** Draws an icon of the `lucide` package. It is decoration: the text beside it, or a label, carries the meaning. */
export function Icon({ icon, size = 18 }: { icon: IconNode; size?: number }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      {icon.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}
