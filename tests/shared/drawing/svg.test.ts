import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { drawSvg } from '../../../shared/drawing/svg.ts';
import { DRAWING_KINDS, type Drawing, TRAITS } from '../../../shared/drawing/types.ts';

const labels = (svg: string) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map((match) => match[1]);

/** The box around all that is painted in one colour, in the picture's units. */
async function extent(svg: string, hex: string) {
  const { data, info } = await sharp(Buffer.from(svg), { density: 144 }).raw().toBuffer({ resolveWithObject: true });
  const wanted = Buffer.from(hex.slice(1), 'hex').readUIntBE(0, 3);
  const box = { left: 1e9, right: 0, top: 1e9, bottom: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (data.readUIntBE(at, 3) !== wanted) continue;
    const [x, y] = [((at / 4) % info.width) / 2, Math.floor(at / 4 / info.width) / 2];
    Object.assign(box, {
      left: Math.min(box.left, x),
      right: Math.max(box.right, x),
      top: Math.min(box.top, y),
      bottom: y,
    });
  }
  return box;
}

test.each([
  ['shutter', 2000, 1000],
  ['shutter', 800, 3200],
  ['screen', 4500, 1500],
  ['cloth', 3000, 2500],
  ['plain', 700, 2100],
] as const)('a %s of %i by %i is to scale, in the chosen colour', async (kind, width, height) => {
  const role = kind === 'cloth' || kind === 'plain' ? 'fill' : 'frame';
  const { left, right, top, bottom } = await extent(
    drawSvg({ kind, width, height, colours: { [role]: '#a02128' } }),
    '#a02128',
  );
  // Outlines and a cloth's hem take a little off the painted area.
  expect(Math.abs((right - left) / (bottom - top) / (width / height) - 1)).toBeLessThan(0.05);
});

test('the control is marked on its side, and the viewpoint is printed', async () => {
  const drawing: Drawing = { kind: 'shutter', width: 2000, height: 1500 };
  const left = drawSvg({ ...drawing, traits: ['left'] });
  const right = drawSvg({ ...drawing, traits: ['right'], viewpoint: 'inside' });
  expect(labels(left)).toEqual(['2000 mm', '1500 mm', 'Van buiten gezien, bediening links']);
  expect(labels(right)[2]).toBe('Van binnen gezien, bediening rechts');
  expect((await extent(left, '#d9571c')).right).toBeLessThan(100);
  expect((await extent(right, '#d9571c')).right).toBeGreaterThan(300);
});

test('a size that is not answered yet is named, never made up', () => {
  expect(labels(drawSvg({ kind: 'awning', width: 4000 }))).toEqual(['4000 mm', 'Uitval', 'Van buiten gezien']);
  expect(labels(drawSvg({ kind: 'plain' }))).toEqual(['Breedte', 'Hoogte']);
});

test('any drawing gives small markup of paths and text, without styles, ids or loose numbers', () => {
  const size = fc.option(
    fc.oneof(fc.integer({ min: 1, max: 8000 }), fc.integer({ min: -5, max: 200_000 }), fc.double()),
    { nil: undefined },
  );
  const drawings = fc.record({
    kind: fc.constantFrom(...DRAWING_KINDS),
    width: size,
    height: size,
    box: size,
    valance: size,
    traits: fc.subarray([...TRAITS]),
  });
  fc.assert(
    fc.property(drawings, fc.boolean(), (drawing, thumbnail) => {
      const svg = drawSvg(drawing, { thumbnail });
      expect(svg).not.toMatch(/NaN|Infinity|undefined|false|style|\bid=|url\(|<(?!\/?(svg|g|path|text)\b)/);
      expect(svg.length).toBeLessThan(20_000);
      expect(svg.includes('<text')).toBe(!thumbnail);
    }),
    { seed: 1, numRuns: 600 },
  );
});

test('what is no size, colour or kind is left out', () => {
  const text = '"><b>';
  const odd = { kind: 'shutter', width: text, box: text, colours: { frame: text, fill: 7 }, viewpoint: text };
  expect(drawSvg(odd)).toBe(drawSvg({ kind: 'shutter' }));
  expect(drawSvg({ kind: 'constructor' })).toBe(drawSvg({ kind: 'plain' }));
  expect(drawSvg({ kind: 'plain', colours: { fill: '#C00' } })).toContain('fill="#CC0000"');
});
