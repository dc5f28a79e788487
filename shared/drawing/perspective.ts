export type Point = [x: number, y: number];
/** Top left, top right, bottom right, bottom left, as shares of the photo's width and height. */
export type Corners = [Point, Point, Point, Point];

/** Where a product stands on a photo. */
export interface Placement {
  corners: Corners;
  /** How far it is let down or out, from 0 to 100. */
  lowered: number;
  /** The id of the line that it shows. */
  line?: string;
}

/** A stored photo with products on it. */
export interface Impression {
  /** Under `/storage/`. */
  path: string;
  /** Of the photo, in pixels. */
  size: Point;
  windows: Placement[];
}

export const MAX_PLACEMENTS = 12;
/** On one quote. */
export const MAX_IMPRESSIONS = 6;
/** The longer side of a visitor's photo. */
export const PHOTO_PIXELS = 1600;
/** Of that photo as base64: a megabyte. */
export const MAX_PHOTO_LENGTH = 1_400_000;

/** Twice the area of the smallest corner triangle, as a share of the photo. */
const LEAST_AREA = 0.0004;

/** Positive when three points run clockwise on screen. */
export const turn = ([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): number =>
  (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);

/** Whether a rectangle can look like this: the corners run clockwise, and none points inward. */
export function isWindow(corners: Point[]): boolean {
  const at = (place: number): Point => corners[place % 4] as Point;
  return (
    corners.length === 4 && corners.every((corner, place) => turn(corner, at(place + 1), at(place + 2)) > LEAST_AREA)
  );
}

type Vector = [number, number, number];

export interface Camera {
  /** From millimetres to pixels. `x` runs right and `y` down from the first corner, and `out` away from the wall. */
  project(x: number, y: number, out: number): Point;
  /** Of the rectangle between the corners, in millimetres. */
  height: number;
}

/**
 * Where the photo was taken from, worked out from a rectangle on the wall that is `wide` millimetres wide. Without `high`
 * its height follows from the photo. The wall is exact; what stands out from it assumes an ordinary lens.
 */
export function cameraFor(corners: Corners, [width, height]: Point, wide: number, high?: number): Camera {
  const focus = Math.max(width, height);
  const centred = corners.map(([x, y]) => [((x - 0.5) * width) / focus, ((y - 0.5) * height) / focus]) as Corners;
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = centred;
  // The projective map from the unit square. Its columns are the rectangle's sides and first corner in space.
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  const across: Vector = [x1 - x0 + g * x1, y1 - y0 + g * y1, g];
  const down: Vector = [x3 - x0 + h * x3, y3 - y0 + h * y3, h];
  const inward: Vector = [
    across[1] * down[2] - across[2] * down[1],
    across[2] * down[0] - across[0] * down[2],
    across[0] * down[1] - across[1] * down[0],
  ];
  const perMm = Math.hypot(...across) / wide;
  const tall = high ?? Math.hypot(...down) / perMm;
  const outward = -perMm / Math.hypot(...inward);
  return {
    height: tall,
    project(x, y, out) {
      const along = (axis: 0 | 1 | 2): number =>
        (across[axis] * x) / wide + (down[axis] * y) / tall + inward[axis] * outward * out;
      // An awning that would reach the camera stops short of it.
      const depth = Math.max(1 + along(2), out ? 0.2 : 1e-6);
      return [width / 2 + (focus * (x0 + along(0))) / depth, height / 2 + (focus * (y0 + along(1))) / depth];
    },
  };
}
