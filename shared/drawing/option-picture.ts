import { d, fill, line, rect, shade, solid, times, veil } from './pen.ts';
import { drawSvg } from './svg.ts';
import type { ColourRole, Drawing, DrawingSettings, Trait } from './types.ts';

/** A close-up is 64 by 64. */
interface Detail {
  drawing: Drawing;
  has(trait: Trait): boolean;
  paint(role: ColourRole): string;
}

const GLASS = '#c3dae6';
const WALL = '#ddd8d1';
const WHITE = '#ffffff';
const DARK = '#57534e';

const disc = (x: number, y: number, r: number): string =>
  d`M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

function slats(colour: string, x: number, y: number, w: number, count: number, pitch: number): string {
  const rows = (at: number): string => times(count, (i) => d`M${x} ${y + (i + at) * pitch}h${w}`);
  return (
    fill(rect(x, y, w, count * pitch), colour) +
    line(rows(0.32), shade(colour, 0.2), pitch * 0.34) +
    line(rows(0.94), shade(colour, -0.45), pitch * 0.12)
  );
}

/** The product from the front, from the box at `y` down. */
function front({ drawing: { kind }, paint }: Detail, x: number, y: number, w: number): string {
  const box = solid(rect(x, y, w, 10), shade(paint('frame'), 0.08));
  if (kind === 'awning') return solid(d`M${x + 2} ${y + 9}h${w - 4}l-7 24h${4 - w}z`, paint('fill')) + box;
  return (
    fill(rect(x, y, w, 64 - y), GLASS) +
    (kind === 'shutter' ? slats(paint('fill'), x, y + 10, w, 6, 5) : veil(rect(x, y, w, 40), paint('fill'), 0.8)) +
    solid(rect(x, y, 4, 66 - y) + rect(x + w - 4, y, 4, 66 - y), paint('guides')) +
    box
  );
}

const CONTROLS: Partial<Record<Trait, string>> = {
  remote:
    solid('M45 31h8q3 0 3 3v21q0 3-3 3h-8q-3 0-3-3v-21q0-3 3-3', WHITE) +
    fill(`M46 40l3-4l3 4zM46 48l3 4l3-4z${disc(49, 44, 1.4)}`, DARK) +
    line('M45 26q4-3 8 0M42 21q7-5 14 0', '#d9571c', 1.6),
  switch:
    line('M34 16h15v22', DARK, 1.2) +
    solid(rect(39, 34, 20, 20) + rect(43, 38, 12, 12), WHITE) +
    fill('M46 43l3-3l3 3zM46 45l3 3l3-3z', DARK),
  solar:
    fill(rect(4, 12.5, 26, 7), '#2c4f94') +
    line(
      times(5, (i) => d`M${4 + i * 6.5} 12.5v7`),
      '#a9bde0',
      0.7,
    ) +
    fill(disc(49, 17, 6), '#f0a81e') +
    line('M49 5v3M49 26v3M37 17h3M58 17h3M41 9l2 2M55 23l2 2M57 9l-2 2M43 23l-2 2', '#f0a81e', 1.6),
  strap: solid(rect(45, 16, 5, 30), '#d6d3d1') + solid(rect(43, 13, 9, 6) + rect(41, 41, 13, 17), WHITE),
  crank: line('M34 16h6l5 5v20l9 5v11', DARK, 3.6) + line('M34 16h6l5 5v20l9 5v11', '#e7e5e4', 2),
};

function control(detail: Detail): string {
  const parts = Object.entries(CONTROLS).filter(([trait]) => detail.has(trait as Trait));
  return front(detail, -8, 11, 42) + parts.map(([, markup]) => markup).join('');
}

function side(detail: Detail): string {
  const x = detail.has('left') ? 16 : detail.has('right') && 48;
  return front(detail, 9, 11, 46) + (x ? fill(disc(x, 16, 5.5), '#d9571c', ' stroke="#fff" stroke-width="1.5"') : '');
}

/** The box cut through, against its wall. */
function section({ drawing: { kind, box = 150 }, has, paint }: Detail): string {
  const awning = kind === 'awning';
  const s = awning ? 22 : Math.min(Math.max(10 + Number(box) / 7 || 0, 18), 46);
  const outline = has('round')
    ? d`h${s / 2}a${s / 2} ${s / 2} 0 0 1 0 ${s}H12z`
    : has('square')
      ? d`h${s}v${s}H12z`
      : d`h${s}v${s * 0.58}l${-s * 0.42} ${s * 0.42}H12z`;
  const roll = (r: number): string => disc(12 + s * 0.48, 9 + s * 0.48, s * r);
  // An awning with neither shape has no cassette.
  const open = awning && !has('round') && !has('square');
  return (
    fill(rect(0, 0, 12, 64), WALL) +
    (awning
      ? line('M14 30l24 10l19-2', paint('guides'), 2.4) +
        line('M24 13L58 35', paint('fill'), 2.4) +
        solid(rect(55, 33, 5, 7), paint('rail'))
      : solid(rect(12, 9 + s, 6, 56), paint('guides'))) +
    solid(open ? rect(12, 11, 3, 22) + rect(12, 18, 10, 3) : `M12 9${outline}`, paint('frame')) +
    fill(roll(0.34), '#f7f5f2') +
    line(roll(0.28) + roll(0.18) + roll(0.08), awning ? paint('fill') : '#968f87', s / 20)
  );
}

function curtain({ has, paint }: Detail): string {
  const count = has('fine') ? 7 : has('heavy') ? 3 : 5;
  return slats(paint('fill'), 0, 0, 64, count, 64 / count);
}

/** Where a screen's cloth meets its guide. */
function edge({ has, paint }: Detail): string {
  const zip = has('zip');
  return (
    fill(rect(0, 0, 48, 64), GLASS) +
    veil(zip ? rect(0, 0, 46, 64) : 'M0 0h41q-11 32 0 64H0z', paint('fill'), 0.8) +
    solid(rect(46, -1, 12, 66), paint('guides')) +
    (zip
      ? line('M41 1v64', WHITE, 4, ' stroke-dasharray="2 4"') + line('M44 4v64', WHITE, 4, ' stroke-dasharray="2 4"')
      : '')
  );
}

/** The close-up that shows what a step decides, if there is one. */
function closeUpOf(
  { kind, box = [], traits = {} }: DrawingSettings,
  step: string,
): ((detail: Detail) => string) | null {
  const decides = (...some: string[]): boolean => some.some((trait) => traits[trait as Trait]?.step === step);
  if (kind === 'cloth' || kind === 'plain') return null;
  if (decides(...Object.keys(CONTROLS))) return control;
  if (decides('left', 'right')) return side;
  if (decides('round', 'square') || [box].flat().includes(step)) return section;
  if (decides('fine', 'heavy')) return curtain;
  return decides('zip') && kind === 'screen' ? edge : null;
}

/** The part of a drawing that a step decides, as square SVG markup; the whole product where there is no close-up. */
export function drawDetail(settings: DrawingSettings, step: string, drawing: Drawing): string {
  const closeUp = closeUpOf(settings, step);
  // A section cannot show that there are two units.
  if (!closeUp || (closeUp === section && drawing.sections)) return drawSvg(drawing, { thumbnail: true });
  const colour = (role: ColourRole): string | undefined => /^#[\da-f]{6}$/i.exec(`${drawing.colours?.[role]}`)?.[0];
  const body = closeUp({
    drawing,
    has: (trait) => !!drawing.traits?.includes(trait),
    paint: (role) => colour(role) ?? (role === 'fill' ? '#c9c7c3' : (colour('frame') ?? '#8e9295')),
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" stroke-linejoin="round">${body}</svg>`;
}
