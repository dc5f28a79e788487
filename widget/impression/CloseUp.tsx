import type { CSSProperties, ReactElement } from 'react';
import type { Shown } from '../../shared/drawing/impression.ts';
import type { OwnPhoto } from '../../shared/stores/photo.ts';
import { useTexts } from '../ui/texts.ts';
import { PhotoCanvas } from './PhotoCanvas.tsx';
import { PHOTO_TEXTS } from './photo-texts.ts';
import { Stage } from './Stage.tsx';

interface CloseUpProps {
  photo: OwnPhoto;
  shown: Shown[];
  /** Those that must be in view. */
  subject: Shown[];
  onDamaged?: () => void;
}

/** The middle and the length of what the windows take up along one side of the photo. */
function extent(subject: Shown[], axis: 0 | 1): [string, string] {
  const places = subject.length > 0 ? subject.flatMap(({ corners }) => corners.map((corner) => corner[axis])) : [0, 1];
  const [from, to] = [Math.min(...places), Math.max(...places)];
  return [`${(from + to) / 2}`, `${Math.max(0.12, to - from)}`];
}

/** Fills a frame of any shape with the part of the photo that matters; `photo.css` does the sums. */
export function CloseUp({ photo, shown, subject, onDamaged }: CloseUpProps): ReactElement {
  const texts = { ...PHOTO_TEXTS, ...useTexts() };
  const [[x, wide], [y, high]] = [extent(subject, 0), extent(subject, 1)];
  return (
    <div className="close-up">
      <Stage
        photo={{ size: photo.size, view: <PhotoCanvas photo={photo} onDamaged={onDamaged} /> }}
        shown={shown}
        style={{ '--x': x, '--y': y, '--wide': wide, '--high': high } as CSSProperties}
      />
      {shown.length > 0 && <span className="stage-mark">{texts.impression}</span>}
    </div>
  );
}
