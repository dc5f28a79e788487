import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { OwnPhoto } from '../../shared/stores/photo.ts';
import { useTexts } from '../ui/texts.ts';
import { decode } from './photo-file.ts';
import { PHOTO_TEXTS } from './photo-texts.ts';

export function PhotoCanvas({ photo, onDamaged }: { photo: OwnPhoto; onDamaged?: () => void }): ReactElement {
  const texts = { ...PHOTO_TEXTS, ...useTexts() };
  const canvas = useRef<HTMLCanvasElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only another photo is drawn again
  useLayoutEffect(() => {
    let current = true;
    decode(photo).then(
      (bitmap) => current && canvas.current?.getContext('2d')?.drawImage(bitmap, 0, 0),
      () => current && onDamaged?.(),
    );
    return () => {
      current = false;
    };
  }, [photo]);
  return <canvas ref={canvas} width={photo.size[0]} height={photo.size[1]} role="img" aria-label={texts.yourPhoto} />;
}
