import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { drawImpression, type Shown } from '../../shared/drawing/impression.ts';
import type { Point } from '../../shared/drawing/perspective.ts';

export interface Photo {
  /** In pixels. */
  size: Point;
  /** An image or a canvas. */
  view: ReactNode;
}

/** A photo with products on it. */
export function Stage({
  photo,
  shown,
  style,
  children,
  ...rest
}: { photo: Photo; shown: Shown[] } & ComponentProps<'div'>): ReactElement {
  const shape = { '--shape': `${photo.size[0] / photo.size[1]}` };
  return (
    <div className="stage" style={{ ...shape, ...style }} {...rest}>
      {photo.view}
      <div
        className="stage-products"
        aria-hidden="true"
        // biome-ignore lint/security/noDangerouslySetInnerHtml: `drawImpression` lets only checked numbers and colours into its markup
        dangerouslySetInnerHTML={{ __html: drawImpression(shown, photo.size) }}
      />
      {children}
    </div>
  );
}
