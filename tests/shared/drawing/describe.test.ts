import { expect, test } from 'vitest';
import { checkDrawingKeys } from '../../../shared/drawing/check-keys.ts';
import { describeDrawing } from '../../../shared/drawing/describe.ts';
import { ralHex } from '../../../shared/drawing/ral.ts';
import { drawSvg } from '../../../shared/drawing/svg.ts';
import { engines } from './demo.ts';

const shutter = engines.rolluik.product;

test('sizes, colours and traits follow the answers given so far', () => {
  const answers = { breedte: 2000, kast: '165', bediening: 'SOLAR', bedieningszijde: 'LINKS', kleur_lamellen: '9010' };
  expect(describeDrawing(shutter, { ...answers, kleur_kast: 'RAL-KLEUR:3005' }, ralHex)).toEqual({
    format: 1,
    kind: 'shutter',
    width: 2000,
    box: 165,
    colours: { frame: '#5e2028', fill: '#f1ece1' },
    traits: ['left', 'solar'],
  });
  expect(describeDrawing(shutter, { kleur_kast: 'RAL-KLEUR:3005' }).colours).toEqual({});
});

test('a size can be a choice, or the first of several steps that is answered', () => {
  expect(describeDrawing(engines.zonnescherm.product, { uitval: '2500' }).height).toBe(2500);
  expect(describeDrawing(engines['los-doek'].product, { uitval: 1800 }).height).toBe(1800);
});

test('a product without a drawing is a rectangle of its first two sizes', () => {
  const answers = { breedte: 900, hoogte: 700, stanglengte: 1200 };
  expect(describeDrawing({ ...shutter, drawing: undefined }, answers)).toMatchObject({
    kind: 'plain',
    width: 900,
    height: 700,
  });
  const awning = { ...engines.zonnescherm.product, drawing: undefined };
  expect(describeDrawing(awning, { breedte: 4000, uitval: '2500', stanglengte: 1500 }).height).toBe(2500);
});

test('keys that name a wrong step or option are reported with their place', () => {
  const findings = checkDrawingKeys({
    ...shutter,
    drawing: {
      kind: 'shutter',
      width: 'wijdte',
      box: 'lamel',
      colours: { fill: ['kleur_kast', 'hoogte'] },
      traits: { left: { step: 'bedieningszijde', options: ['L'] } },
    },
    measuring: { ...shutter.measuring, height: 'kast' },
  });
  expect(findings.map(({ path, cause }) => `${path.join('.')}: ${cause.en}`)).toEqual([
    "drawing.width: unknown step 'wijdte'",
    "drawing.box: step 'lamel' must be a number, or a choice whose codes are millimetres",
    "drawing.colours.fill: step 'hoogte' must be a choice",
    "drawing.traits.left.options.0: step 'bedieningszijde' has no option 'L'",
    "measuring.height: step 'kast' must be a number",
  ]);
});

test('coupled units stand side by side, each with its own width', () => {
  const awning = engines.zonnescherm.product;
  expect(describeDrawing(awning, { breedte: 3000 }).sections).toBeUndefined();
  const coupled = describeDrawing(awning, { breedte: 3000, breedte2: 4200, uitval: '2500' });
  expect(coupled).toMatchObject({ width: 7200, sections: [3000, 4200] });
  expect(drawSvg(coupled).match(/(?<=>)\d+(?= mm<)/g)).toEqual(['3000', '4200', '2500']);
  expect(drawSvg({ ...coupled, sections: ['"/><script>', 1] })).toBe(drawSvg({ ...coupled, sections: undefined }));
});
