import { d, fill, shade, times, veil } from './pen.ts';
import { type Camera, cameraFor, isWindow, type Placement, type Point, turn } from './perspective.ts';
import { colour, size } from './svg.ts';
import type { ColourRole, Drawing, Trait } from './types.ts';

/** Millimetres: to the right, down, and out from the wall. */
type Spot = [x: number, y: number, out: number];

interface Scene {
  wide: number;
  /** For an awning, how far it projects. */
  high: number;
  box: number;
  valance: number;
  /** Where coupled units meet, from the left. */
  joints: number[];
  /** From 0 to 1. */
  lowered: number;
  wall: Camera;
  paint(role: ColourRole): string;
  has(trait: Trait): boolean;
}

const SHADOW = '#10141c';
const AWNING_PITCH = 0.35;
const MAX_REPEATS = 90;

const outline = (points: Point[]): string => `M${points.map(([x, y]) => d`${x} ${y}`).join('L')}z`;
const face = ({ wall }: Scene, ...spots: Spot[]): string => outline(spots.map((spot) => wall.project(...spot)));

/** A rectangle parallel to the wall. */
const panel = (scene: Scene, left: number, top: number, right: number, bottom: number, out: number): string =>
  face(scene, [left, top, out], [right, top, out], [right, bottom, out], [left, bottom, out]);

/** A bar, with those of its sides that the camera sees, lit from above. */
function bar({ wall }: Scene, [left, top, back]: Spot, [right, bottom, front]: Spot, paint: string): string {
  const ring = (out: number): Point[] => [
    wall.project(left, top, out),
    wall.project(right, top, out),
    wall.project(right, bottom, out),
    wall.project(left, bottom, out),
  ];
  const [far, near] = [ring(back), ring(front)];
  const sides = [0.2, -0.22, -0.42, -0.14].map((light, at) => {
    const side = [far[at], far[(at + 1) % 4], near[(at + 1) % 4], near[at]] as [Point, Point, Point, Point];
    return turn(side[0], side[1], side[2]) > 0 ? fill(outline(side), shade(paint, light)) : '';
  });
  return sides.join('') + fill(outline(near), paint);
}

/** Under an edge, fading over `depth` millimetres. */
function shadow(scene: Scene, left: number, right: number, top: number, depth: number, strength = 0.05): string {
  return times(6, (at) => veil(panel(scene, left, top, right, top + (depth * (at + 1)) / 6, 0), SHADOW, strength));
}

function housing(scene: Scene, depth: number): string {
  const { wide, box, paint, has } = scene;
  const frame = paint('frame');
  const band = (from: number, to: number, light: number): string =>
    fill(panel(scene, 12, box * from, wide - 12, box * to, depth), shade(frame, light));
  const cell = Math.min(470, wide * 0.6);
  const from = has('left') ? wide * 0.1 : wide * 0.9 - cell;
  return (
    bar(scene, [0, 0, 0], [wide, box, depth], frame) +
    (has('round')
      ? band(0.08, 0.55, 0.07) + band(0.18, 0.4, 0.16) + band(0.68, 1, -0.12) + band(0.85, 1, -0.26)
      : band(0, 0.08, 0.18) + band(has('square') ? 0.92 : 0.62, 1, -0.22)) +
    (has('solar') ? fill(panel(scene, from, box * 0.16, from + cell, box * 0.56, depth), '#16264a') : '')
  );
}

function blind(scene: Scene, guide: number, curtain: (top: number, bottom: number) => string): string {
  const { wide, high, box, lowered, paint } = scene;
  const rail = Math.min(50, (high - box) / 4);
  const hem = box + (high - box - rail) * lowered;
  return (
    veil(panel(scene, -10, 10, wide + 18, box + 30, 0), SHADOW, 0.14) +
    veil(panel(scene, -8, box, 0, high, 0) + panel(scene, wide, box, wide + 16, high, 0), SHADOW, 0.16) +
    shadow(scene, guide, wide - guide, hem + rail, Math.min(150, high - hem - rail)) +
    curtain(box, hem) +
    bar(scene, [guide, hem, 4], [wide - guide, hem + rail, 20], paint('rail')) +
    shadow(scene, guide, wide - guide, box, Math.min(box * 1.3, high - box), 0.04) +
    bar(scene, [0, box, 0], [guide, high, 28], paint('guides')) +
    bar(scene, [wide - guide, box, 0], [wide, high, 28], paint('guides')) +
    scene.joints.map((x) => bar(scene, [x - guide, box, 0], [x + guide, high, 28], paint('guides'))).join('') +
    housing(scene, box)
  );
}

function shutter(scene: Scene): string {
  const { wide, high, paint } = scene;
  const slat = Math.max(46, high / MAX_REPEATS);
  return blind(scene, Math.min(53, wide / 6), (top, bottom) => {
    const rows = (from: number, to: number, light: number): string => {
      const edge = (at: number): number => Math.max(top, bottom - at * slat);
      const row = (at: number): string => panel(scene, 20, edge(at + to), wide - 20, edge(at + from), 12);
      return fill(times(Math.ceil((bottom - top) / slat), row), shade(paint('fill'), light));
    };
    return (
      fill(panel(scene, 20, top, wide - 20, bottom, 12), paint('fill')) +
      rows(0.5, 0.9, 0.11) +
      rows(0, 0.3, -0.1) +
      rows(0, 0.12, -0.38)
    );
  });
}

function screen(scene: Scene): string {
  const { wide, paint, has } = scene;
  return blind(scene, Math.min(35, wide / 6), (top, bottom) =>
    veil(panel(scene, 15, top, wide - 15, bottom, 12), paint('fill'), has('opaque') ? 1 : 0.88),
  );
}

/** A cloth, given the outline of the strip between two distances from the left. */
function cloth({ wide, paint, has }: Scene, strip: (left: number, right: number) => string): string {
  const count = has('striped') ? Math.min(MAX_REPEATS, Math.ceil(wide / 300)) : 0;
  const stripes = times(count, (at) => strip((wide * (at + 0.28)) / count, (wide * (at + 0.72)) / count));
  return fill(strip(0, wide), paint('fill')) + fill(stripes, '#f6f0e2');
}

function awning(scene: Scene): string {
  const { wide, high, box, valance, lowered, wall, paint, has } = scene;
  const reach = high * lowered;
  const [front, out] = [box * 0.4 + reach * Math.sin(AWNING_PITCH), box + reach * Math.cos(AWNING_PITCH)];
  const slope = (left: number, right: number): string =>
    face(scene, [left, box * 0.4, box], [right, box * 0.4, box], [right, front, out], [left, front, out]);
  const hem = front + 90 + valance;
  const skirt = (left: number, right: number): string => panel(scene, left, front + 90, right, hem, out);
  const waves = has('wavy') ? Math.min(MAX_REPEATS, Math.ceil(wide / 300)) : 0;
  const wave = (at: number): string => {
    const [left, middle, right] = [0, 0.5, 1].map((part) =>
      wall.project((wide * (at + part)) / waves, hem + (part === 0.5 ? 110 : -2), out).map(Math.round),
    );
    return `M${left}Q${middle} ${right}z`;
  };
  const arm = (x: number, bend: number): string => {
    const elbow = (below: number): Spot => [x + bend, (box + front) / 2 + 50 + below, (box + out) / 2];
    const [from, to] = [
      (below: number): Spot => [x, box + below, box],
      (below: number): Spot => [x, front + 30 + below, out],
    ];
    return face(scene, from(0), elbow(0), elbow(55), from(55)) + face(scene, elbow(0), to(0), to(55), elbow(55));
  };
  const bend = Math.min(wide * 0.3, high * 0.5 * Math.sqrt(1 - 0.8 * lowered ** 2));
  return (
    shadow(scene, 0, wide, box, Math.min(reach * 0.9 + 150, Math.max(wall.height - box, 150)), 0.06) +
    housing(scene, box) +
    (lowered > 0.05 ? fill(arm(wide * 0.08, bend) + arm(wide * 0.92, -bend), shade(paint('guides'), -0.15)) : '') +
    cloth(scene, slope) +
    (valance ? cloth(scene, skirt) + veil(skirt(0, wide), SHADOW, 0.14) : '') +
    fill(times(waves, wave), shade(paint('fill'), -0.14)) +
    bar(scene, [-10, front, out - 60], [wide + 10, front + 90, out], paint('rail'))
  );
}

function sheet(scene: Scene): string {
  const { wide, high, lowered } = scene;
  const hem = Math.max(high * lowered, 40);
  return shadow(scene, 0, wide, hem, 90) + cloth(scene, (left, right) => panel(scene, left, 0, right, hem, 10));
}

const PICTURES = new Map([
  ['shutter', shutter],
  ['screen', screen],
  ['awning', awning],
]);

export interface Shown extends Placement {
  drawing: Drawing;
}

/** As in `drawSvg`, only checked numbers and colours enter the markup. */
function picture({ drawing, corners, lowered }: Shown, photo: Point): string {
  if (!isWindow(corners)) return '';
  const draw = PICTURES.get(drawing.kind) ?? sheet;
  const wide = size(drawing.width) || (draw === awning ? 3500 : 1500);
  const high = size(drawing.height) || (draw === awning ? 2500 : 1400);
  const frame = colour(drawing.colours?.frame) ?? '#8e9295';
  const sections = drawing.sections?.map(size) ?? [];
  return draw({
    joints: sections.slice(1).map((_, at) => sections.slice(0, at + 1).reduce((sum, width) => sum + width)),
    wide,
    high,
    box: Math.min(size(drawing.box) || 150, high * 0.4),
    valance: size(drawing.valance),
    lowered: Math.min(1, Math.max(0, lowered / 100)) || 0,
    wall: cameraFor(corners, photo, wide, draw === awning ? undefined : high),
    paint: (role) => colour(drawing.colours?.[role]) ?? (role === 'fill' ? '#c9c7c3' : frame),
    has: (trait) => !!drawing.traits?.includes(trait),
  });
}

/** Products in the perspective of a photo of this size in pixels, as SVG to lay over it. */
export function drawImpression(shown: Shown[], photo: Point): string {
  const [width, height] = photo;
  const body = shown.map((one) => picture(one, photo)).join('');
  return d`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}
