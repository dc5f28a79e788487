import SignaturePadLibrary, { type PointGroup } from 'signature_pad';

const COLOUR = '#1b2a4a';
/** Painted on the canvas, since a browser's forced dark theme darkens a background but not the ink. */
const PAPER = '#fff';
/** Sharper than this only makes the image heavier. */
const MAX_RATIO = 2;

export interface Ink {
  clear(): void;
  /** For those who cannot draw. */
  write(name: string): void;
  stop(): void;
}

function scaled(strokes: PointGroup[], factor: number): PointGroup[] {
  return strokes.map((stroke) => ({
    ...stroke,
    points: stroke.points.map((point) => ({ ...point, x: point.x * factor, y: point.y * factor })),
  }));
}

/** Makes a canvas take a signature, and keeps the ink at scale when its size changes. `initial` is a `data:` URL. */
export function startInk(canvas: HTMLCanvasElement, initial: string, onChange: (dataUrl: string) => void): Ink {
  const pad = new SignaturePadLibrary(canvas, {
    penColor: COLOUR,
    backgroundColor: PAPER,
    minWidth: 0.9,
    maxWidth: 2.6,
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  let width = 0;
  let earlier: HTMLImageElement | null = null;
  let written = '';

  function paint(strokes: PointGroup[]): void {
    const ratio = Math.min(Math.max(devicePixelRatio, 1), MAX_RATIO);
    const height = width / 2;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    context.scale(ratio, ratio);
    pad.clear();
    if (earlier?.complete) context.drawImage(earlier, 0, 0, width, height);
    context.font = `italic ${height / 4}px Georgia, serif`;
    context.fillStyle = COLOUR;
    context.fillText(written, width * 0.08, height * 0.7, width * 0.84);
    pad.fromData(strokes, { clear: false });
  }

  function resize(): void {
    const before = width;
    // A hidden canvas has no width, and would scale the ink to nothing.
    if (!canvas.clientWidth || canvas.clientWidth === before) return;
    width = canvas.clientWidth;
    paint(scaled(pad.toData(), width / (before || width)));
  }

  function replace(name: string): void {
    earlier = null;
    written = name;
    paint([]);
    onChange(name && canvas.toDataURL());
  }

  if (initial) {
    earlier = Object.assign(new Image(), { src: initial, onload: () => paint(pad.toData()) });
  }
  const observer = new ResizeObserver(resize);
  observer.observe(canvas);
  resize();
  pad.addEventListener('endStroke', () => onChange(canvas.toDataURL()));

  return {
    clear: () => replace(''),
    write: replace,
    stop(): void {
      observer.disconnect();
      pad.off();
    },
  };
}
