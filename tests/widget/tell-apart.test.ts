import { expect, test } from 'vitest';
import { tellApart } from '../../widget/cart/tell-apart.ts';

function line(width: number, choices: Record<string, string>, title = 'Rolluik') {
  const answers = { Breedte: width, Hoogte: 1500, ...choices };
  const summary = Object.entries(answers).map(([code, value]) => ({ code, title: code, value: `${value}` }));
  return { title, answers, summary, drawing: { width, height: 1500 } };
}
const marks = (...lines) => tellApart(lines).map((brief) => brief.marks.join(', '));

test('lines that differ only in size, or in product, need no more than that', () => {
  const lines = [line(2000, { Kleur: 'Wit' }), line(900, { Kleur: 'Wit' }), line(900, { Kleur: 'Grijs' }, 'Screen')];
  expect(marks(...lines)).toEqual(['', '', '']);
  expect(tellApart(lines)[0].size).toBe('2000 × 1500 mm');
});

test('a row names only the answers that it takes to tell it from the others', () => {
  expect(
    marks(
      line(2000, { Bediening: 'Band', Kast: 'Wit', Lamellen: 'Wit' }),
      line(2000, { Bediening: 'Motor', Kast: 'Wit', Lamellen: 'Wit' }),
      line(2000, { Bediening: 'Motor', Kast: 'Grijs', Lamellen: 'Grijs' }),
    ),
  ).toEqual(['Bediening: Band', 'Bediening: Motor, Kast: Wit', 'Bediening: Motor, Kast: Grijs']);
});

test('an answer that only one line has marks that line', () => {
  expect(marks(line(2000, {}), line(2000, {}), line(2000, { Tekst: 'Café' }))).toEqual(['', '', 'Tekst: Café']);
});

test('without a drawing the first two answers stand for the size', () => {
  const lines = ['Wit', 'Grijs'].map((Kleur) => ({ ...line(2000, { Kleur }), drawing: null }));
  expect(tellApart(lines)[1]).toMatchObject({ size: '2000 · 1500', marks: ['Kleur: Grijs'] });
});
