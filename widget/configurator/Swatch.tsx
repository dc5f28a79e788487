import type { ReactElement } from 'react';

export function Swatch({ hex }: { hex?: string }): ReactElement | null {
  return hex ? <span className="swatch" style={{ backgroundColor: hex }} /> : null;
}
