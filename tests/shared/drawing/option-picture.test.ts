import { expect, test } from 'vitest';
import { drawDetail } from '../../../shared/drawing/option-picture.ts';
import { TRAITS } from '../../../shared/drawing/types.ts';

const sizes = { width: 1500, height: 1400, valance: 200 };
const settings = (kind, trait) => ({ kind, traits: { [trait]: { step: 'stap', options: ['A'] } } });
const KIND_OF = { opaque: 'screen', zip: 'screen', striped: 'awning', wavy: 'awning' };

test.each(TRAITS)('an option with %s looks unlike one without, and takes no markup from a colour', (trait) => {
  const kind = KIND_OF[trait] ?? 'shutter';
  const colours = { frame: '"><script>', fill: '#336699' };
  const [plain, drawn] = [[], [trait]].map((traits) =>
    drawDetail(settings(kind, trait), 'stap', { kind, ...sizes, colours, traits }),
  );
  expect(drawn).not.toBe(plain);
  expect(drawn).not.toMatch(/script|NaN|undefined/);
});

test('a larger box is drawn larger', () => {
  const side = (box) =>
    /M12 9h([\d.]+)v/.exec(drawDetail({ kind: 'shutter', box: 'kast' }, 'kast', { kind: 'shutter', box }))[1];
  expect([side(140), side(210)]).toEqual(['30', '40']);
});
