import type { ReactNode } from 'react';

/** A day with its weekday, or the hours of an appointment. */
const DATE = /\b((?:(?:ma|di|wo|do|vr|za|zo) )?\d\d-\d\d-\d{4}|\d\d:\d\d–\d\d:\d\d)\b/;

/**
 * Text whose dates stay on one line; anything else is given back as it is. A browser breaks at any hyphen, and another
 * sign in its place would spoil a date that is copied or searched for.
 */
export function dated(text: ReactNode): ReactNode {
  if (typeof text !== 'string' || !DATE.test(text)) return text;
  const parts = text.split(DATE).map((part, place) =>
    place % 2 ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a date can repeat, and holds no state
      <span key={place} className="nowrap">
        {part}
      </span>
    ) : (
      part
    ),
  );
  // One element, or a flex box would set the parts apart.
  return <span>{parts}</span>;
}
