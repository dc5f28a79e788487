import { type ReactElement, useMemo } from 'react';
import { type DrawOptions, drawSvg } from '../../shared/drawing/svg.ts';
import type { Drawing } from '../../shared/drawing/types.ts';

/** A drawing that fills the width of its container. */
export function DrawingView({ drawing, ...options }: { drawing: Drawing } & DrawOptions): ReactElement {
  // biome-ignore lint/correctness/useExhaustiveDependencies: most answers give a new object that describes the same picture
  const svg = useMemo(() => drawSvg(drawing, options), [JSON.stringify([drawing, options])]);
  // biome-ignore lint/security/noDangerouslySetInnerHtml: `drawSvg` lets only checked numbers and colours into its markup
  return <span dangerouslySetInnerHTML={{ __html: svg }} />;
}
