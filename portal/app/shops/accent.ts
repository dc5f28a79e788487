import type { CSSProperties } from 'react';
import { accentVariables } from '../../../widget/styles.ts';

/** For an element of class `lamel`, which works the tokens out anew: all in it takes a shop's colour. */
export function accentStyle(accent: string | null): CSSProperties {
  return accent ? accentVariables(accent) : {};
}
