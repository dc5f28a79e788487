import type { Shown } from './impression.ts';
import { type Corners, isWindow, type Placement, type Point } from './perspective.ts';
import type { Drawing } from './types.ts';

/** What a window can show. The product that is being configured has no `line` yet. */
export interface Placeable {
  line?: string;
  title: string;
  drawing: Drawing | null;
}

const within = (share: number): number => Math.round(Math.min(1, Math.max(0, share)) * 10_000) / 10_000;

export const placeableOf = (line: {
  id: string;
  title: string;
  reference: string;
  drawing: Drawing | null;
}): Placeable => ({
  line: line.id,
  title: [line.reference, line.title, line.drawing?.width && `${line.drawing.width} × ${line.drawing.height} mm`]
    .filter(Boolean)
    .join(', '),
  drawing: line.drawing,
});

export function shownOf(windows: Placement[], products: Placeable[]): Shown[] {
  return windows.flatMap((placed) => {
    const drawing = products.find(({ line }) => line === placed.line)?.drawing;
    return drawing ? { ...placed, drawing } : [];
  });
}

/** Near the middle, in the product's own proportions, and beside the `count` that are there. */
export function newPlacement({ line, drawing }: Placeable, [width, height]: Point, count: number): Placement {
  const awning = drawing?.kind === 'awning';
  const shape = ((awning ? 2300 : (drawing?.height ?? 1400)) / (drawing?.width ?? 1500)) * (width / height);
  const tall = Math.min(0.25, Math.max(0.08, 0.2 * shape));
  const wide = Math.min(0.3, Math.max(0.08, tall / shape));
  const middle = 0.5 + ([0, 0.16, -0.16][count % 3] ?? 0);
  const [left, right, top, bottom] = [middle - wide, middle + wide, 0.5 - tall, 0.5 + tall].map(within) as [
    number,
    number,
    number,
    number,
  ];
  return {
    line,
    lowered: awning ? 100 : 70,
    corners: [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
  };
}

/** Moves one corner, or else all four. It gives nothing where that would fold the window over. */
export function moved(corners: Corners, [dx, dy]: Point, corner?: number): Corners | undefined {
  const moving = corners.filter((_, at) => (corner ?? at) === at);
  const room = (axis: 0 | 1, wanted: number): number => {
    const places = moving.map((point) => point[axis]);
    return Math.min(1 - Math.max(...places), Math.max(-Math.min(...places), wanted));
  };
  const [right, down] = [room(0, dx), room(1, dy)];
  const next = corners.map((point) =>
    moving.includes(point) ? [within(point[0] + right), within(point[1] + down)] : point,
  ) as Corners;
  return isWindow(next) ? next : undefined;
}
