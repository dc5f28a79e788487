import sharp from 'sharp';
import { cameraFor } from '../../shared/drawing/perspective.ts';

const SIZE = [1200, 1500];

/** Where the left window is on the photo of `housePhoto`, from its top left and clockwise. */
export const WINDOW = [
  [0.1, 0.33],
  [0.52, 0.37],
  [0.52, 0.65],
  [0.1, 0.67],
];

const wall = cameraFor(WINDOW, SIZE, 1800, 1500);
const cornersOf = (x: number, y: number, wide: number, high: number) =>
  [
    [x, y],
    [x + wide, y],
    [x + wide, y + high],
    [x, y + high],
  ].map(([right, down]) => wall.project(right, down, 0));
const patch = (fill: string, ...box: [number, number, number, number]) =>
  `<path fill="${fill}" d="M${cornersOf(...box).join(' ')}z"/>`;

export const SECOND_WINDOW = cornersOf(2600, 0, 1300, 1500).map(([x, y]) => [x / SIZE[0], y / SIZE[1]]);

/** A drawn front with two windows, seen at an angle, and stored as a phone does: on its side, with an orientation. */
export async function housePhoto() {
  const bricks = Array.from({ length: 45 * 28 }, (_, at) => {
    const row = Math.floor(at / 28);
    const x = (at % 28) * 220 - 900 + (row % 2) * 110;
    return patch(
      ['#9c5238', '#a85c40', '#8f4a34', '#a3603f', '#96553d'][((at * at) % 11) % 5],
      x,
      row * 75 - 1000,
      208,
      64,
    );
  });
  const window = (x: number, wide: number) =>
    patch('#f2eee4', x, 0, wide, 1500) +
    patch('#5b7688', x + 80, 80, wide / 2 - 115, 1340) +
    patch('#678396', x + wide / 2 + 35, 80, wide / 2 - 115, 1340) +
    patch('#55585c', x - 40, 1500, wide + 80, 60);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="1500"><path fill="#b9d6ec" d="M0 0h1200v1500H0z"/>
    <path fill="#6f8f4e" d="M0 900h1200v600H0z"/>${patch('#c4b6a4', -900, -1000, 6300, 3375)}${bricks.join('')}
    ${patch('#f2eee4', -900, -1200, 6300, 200)}${window(0, 1800)}${window(2600, 1300)}</svg>`;
  const buffer = await sharp(Buffer.from(svg)).rotate(-90).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  return { name: 'huis.jpg', mimeType: 'image/jpeg', buffer };
}
