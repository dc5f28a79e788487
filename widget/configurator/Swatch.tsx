import type { ReactElement } from 'react';
import type { Answer, PublicProduct, Step } from '../../shared/engine/product.ts';
import { classes } from '../ui/classes.ts';

/** Whether the drawing shows this answer as a striped cloth. */
export function isStriped({ drawing }: PublicProduct, step: Step, answer?: Answer): boolean {
  const striped = drawing?.traits?.striped;
  return striped?.step === step.code && striped.options.includes(`${answer}`);
}

export function Swatch({ hex, striped }: { hex?: string; striped?: boolean }): ReactElement | null {
  return hex ? <span className={classes('swatch', striped && 'striped')} style={{ backgroundColor: hex }} /> : null;
}
