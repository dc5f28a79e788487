import type { ReactElement } from 'react';
import mark from './logo.svg?no-inline';
import { texts } from './texts.ts';

export function Logo(): ReactElement {
  return (
    <span className="logo">
      <img src={mark} alt="" width={28} height={28} />
      {texts.brand}
    </span>
  );
}
