import type { ReactElement } from 'react';
import { fileUrl } from '../../../../shared/api/files.ts';
import type { Impression } from '../../../../shared/drawing/perspective.ts';
import { type Placeable, shownOf } from '../../../../shared/drawing/placements.ts';
import { type Photo, Stage } from '../../../../widget/impression/Stage.tsx';
import '../../../../widget/impression/stage.css';
import { texts } from './texts.ts';

export function storedPhoto({ path, size }: Impression): Photo {
  return { size, view: <img src={fileUrl(path)} alt={texts.house} draggable={false} /> };
}

/** A stored photo with its products on it. */
export function ImpressionView({
  impression,
  products,
}: {
  impression: Impression;
  products: Placeable[];
}): ReactElement {
  const shown = shownOf(impression.windows, products);
  return (
    <Stage photo={storedPhoto(impression)} shown={shown}>
      {shown.length > 0 && <span className="stage-mark">{texts.impression}</span>}
    </Stage>
  );
}
