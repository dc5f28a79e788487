import type { CSSProperties } from 'react';
import { carriesWhite } from '../../../widget/styles.ts';

/** For an element of class `lamel`, which works the tokens out anew: all in it takes a shop's colour. */
export function accentStyle(accent: string | null): CSSProperties {
  const light = accent && !carriesWhite(accent) && { '--shop-on-accent': '#000', '--shop-shade': '45%' };
  return { '--shop-accent': accent, ...light } as CSSProperties;
}
