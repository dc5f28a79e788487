import type { ReactElement } from 'react';
import { type DrawOptions, drawSvg } from '../../shared/drawing/svg.ts';
import type { Drawing } from '../../shared/drawing/types.ts';

/** A drawing that fills the width of its container. */
export function DrawingView({ drawing, ...options }: { drawing: Drawing } & DrawOptions): ReactElement {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: `drawSvg` lets only checked numbers and colours into its markup
  return <span dangerouslySetInnerHTML={{ __html: drawSvg(drawing, options) }} />;
}
