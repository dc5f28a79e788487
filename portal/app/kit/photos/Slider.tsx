import { ChevronLeft, ChevronRight } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { tinykeys } from 'tinykeys';
import { fileUrl } from '../../../../shared/api/files.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { texts } from './texts.ts';

const SWIPE_PX = 50;

interface SliderProps {
  paths: string[];
  start: number;
  onClose(): void;
}

/** Photos on the whole screen. It loops, by its buttons, the arrow keys or a swipe. */
export function Slider({ paths, start, onClose }: SliderProps): ReactElement {
  const [steps, setSteps] = useState(start);
  const touchedAt = useRef<number | null>(null);
  const place = ((steps % paths.length) + paths.length) % paths.length;
  useEffect(
    () => tinykeys(window, { ArrowLeft: () => setSteps((n) => n - 1), ArrowRight: () => setSteps((n) => n + 1) }),
    [],
  );

  function release(x: number): void {
    const moved = x - (touchedAt.current ?? x);
    touchedAt.current = null;
    if (Math.abs(moved) > SWIPE_PX) setSteps(steps - Math.sign(moved));
  }
  return (
    <Dialog
      title={<span aria-live="polite">{texts.photo(place + 1, paths.length)}</span>}
      className="photo-slider"
      onClose={onClose}
    >
      <div
        className="photo-slides"
        onPointerDown={({ clientX }) => {
          touchedAt.current = clientX;
        }}
        onPointerUp={({ clientX }) => release(clientX)}
      >
        {paths.map((path, index) => (
          <img
            key={path}
            src={fileUrl(path)}
            alt={texts.photo(index + 1, paths.length)}
            aria-hidden={index !== place}
            draggable={false}
          />
        ))}
      </div>
      {paths.length > 1 && (
        <>
          <Button icon={ChevronLeft} label={texts.previous} onClick={() => setSteps(steps - 1)} />
          <Button icon={ChevronRight} label={texts.next} onClick={() => setSteps(steps + 1)} />
        </>
      )}
    </Dialog>
  );
}
