import { expect, test } from 'vitest';
import { drawImpression } from '../../../shared/drawing/impression.ts';
import { cameraFor, isWindow } from '../../../shared/drawing/perspective.ts';
import { DRAWING_KINDS, TRAITS } from '../../../shared/drawing/types.ts';

const PHOTO = [1600, 1200];

/** A pinhole camera that is turned 30° against a wall, 6 m away. */
function seen(x, y, out) {
  const [cos, sin] = [Math.cos(Math.PI / 6), Math.sin(Math.PI / 6)];
  const depth = 6000 + (x - 1000) * sin - out * cos;
  return [800 + (1600 * ((x - 1000) * cos + out * sin)) / depth, 600 + (1600 * (y - 1200)) / depth];
}
const corners = [seen(0, 0, 0), seen(2000, 0, 0), seen(2000, 1500, 0), seen(0, 1500, 0)].map(([x, y]) => [
  x / 1600,
  y / 1200,
]);

test('four corners give back the camera: the wall, its height, and what stands out from it', () => {
  const camera = cameraFor(corners, PHOTO, 2000);
  expect(camera.height).toBeCloseTo(1500);
  for (const spot of [
    [1000, 750, 0],
    [0, 0, 165],
    [2000, 700, 2500],
  ])
    expect(camera.project(...spot)).toEqual(seen(...spot).map((pixel) => expect.closeTo(pixel)));
});

test('corners that cross, run backward or lie on a line are no window', () => {
  const [a, b, c, d] = corners;
  const shapes = [corners, [a, c, b, d], [a, d, c, b], [a, a, c, d], [a, b, c]];
  expect(shapes.map(isWindow)).toEqual([true, false, false, false, false]);
});

test.each(DRAWING_KINDS)('a %s is drawn in its colour, and nothing but numbers and colours gets in', (kind) => {
  const draw = (drawing, lowered = 70) => drawImpression([{ corners, lowered, drawing: { kind, ...drawing } }], PHOTO);
  const sound = { width: 2000, height: 1500, valance: 200, traits: TRAITS, colours: { fill: '#123456' } };
  expect(draw(sound)).toContain('fill="#123456"');
  const attack = '"><script>';
  const odd = [
    draw(sound, 0),
    draw({ ...sound, width: 99_999, height: 1 }),
    draw({ width: attack, colours: { fill: attack } }, attack),
  ];
  for (const svg of odd) {
    expect(svg).not.toMatch(/NaN|Infinity|script/);
    expect(svg.length).toBeLessThan(60_000);
  }
});

test('coupled units get a guide where they meet', () => {
  const guides = (sections) => {
    const drawing = { kind: 'screen', width: 2000, sections, colours: { guides: '#123456' } };
    return drawImpression([{ corners, lowered: 70, drawing }], PHOTO).match(/#123456/g).length;
  };
  expect([guides(undefined), guides([500, 700, 800])]).toEqual([2, 4]);
});
