import { d, fill, line, rect, shade, solid, times, veil } from './pen.ts';
import type { ColourRole, Trait } from './types.ts';

/** A product in the picture's units, with its top left corner at 0,0. */
export interface Scene {
  w: number;
  h: number;
  box: number;
  valance: number;
  /** Millimetres to units, but no thinner than `least`, so that details stay visible on a large product. */
  mm(size: number, least?: number): number;
  paint(role: ColourRole): string;
  has(trait: Trait): boolean;
}

/** An awning is drawn obliquely: each unit of projection runs this far to the left, and down. */
export const SLANT = 0.42;
export const DROP = 0.36;
/** From an awning's box to the terrace. */
export const WALL_MM = 2500;

const SHADOW = '#1f1b18';
const WHITE = '#ffffff';

function glazing(x: number, y: number, w: number, h: number, { mm }: Scene): string {
  const bar = mm(55, 3);
  const count = Math.ceil(w / mm(1300));
  const pitch = (w - bar) / count;
  const pane = pitch - bar;
  const glint = Math.min(pane, h) * 0.3;
  const panes = times(count, (i) => rect(x + bar + i * pitch, y + bar, pane, h - 2 * bar));
  const glints = times(
    count,
    (i) =>
      d`M${x + bar + i * pitch + pane * 0.2} ${y + h - bar}l${glint * 1.6} ${-glint * 2}h${glint / 2}l${-glint * 1.6} ${glint * 2}z`,
  );
  return solid(rect(x, y, w, h), '#fbfaf8') + solid(panes, '#c3dae6') + fill(glints, '#dcebf2');
}

/** The strap or crank, hanging from the box on the side of the control. */
function control({ w, box, mm, has }: Scene, length: number): string {
  const side = has('left') ? 1 : -1;
  const x = (side > 0 ? 0 : w) + side * mm(110, 9);
  const rod = d`M${x} ${box}v${length}`;
  const crank = d`${rod}l${side * 6} 4v12`;
  if (has('crank')) return line(crank, '#57534e', 3.4) + line(crank, '#e7e5e4', 2);
  if (!has('strap')) return '';
  return line(rod, '#57534e', 4.4) + line(rod, '#d6d3d1', 3) + solid(rect(x - 4, box + length, 8, 15), WHITE);
}

function housing({ w, box, mm, paint, has }: Scene): string {
  const colour = paint('frame');
  const band = (from: number, to: number, amount: number): string =>
    fill(rect(0.4, box * from, w - 0.8, box * (to - from) - 0.3), shade(colour, amount));
  const cap = mm(14, 2);
  const panel = Math.min(mm(470), w * 0.6);
  const left = has('left') ? w * 0.1 : w * 0.9 - panel;
  return (
    solid(rect(0, 0, w, box), colour) +
    (has('round')
      ? band(0.12, 0.52, 0.1) + band(0.22, 0.38, 0.22) + band(0.68, 1, -0.1) + band(0.85, 1, -0.22)
      : band(0.04, 0.16, 0.16) + band(has('square') ? 0.9 : 0.64, 1, -0.2)) +
    solid(rect(0, 0, cap, box) + rect(w - cap, 0, cap, box), colour) +
    (has('solar')
      ? fill(rect(left, box * 0.18, panel, box * 0.42), '#1b2f55') +
        line(
          times(9, (i) => d`M${left + (panel * i) / 8} ${box * 0.18}v${box * 0.42}`),
          '#8fa6cc',
          0.6,
        )
      : '')
  );
}

/** What a shutter and a screen share: a window, with a curtain part of the way down between two guides. */
function blind(scene: Scene, guide: number, curtain: (x: number, y: number, w: number, h: number) => string): string {
  const { w, h, box, mm, paint } = scene;
  const inner = w - 2 * guide;
  const drop = (h - box) * 0.68;
  const rail = mm(50, 5);
  return (
    veil(rect(3, 4, w, h - 4), SHADOW, 0.09) +
    glazing(guide, box, inner, h - box, scene) +
    curtain(guide, box, inner, drop) +
    veil(rect(guide, box, inner, 3) + rect(guide, box + drop + rail, inner, 3.5), SHADOW, 0.18) +
    solid(rect(guide, box + drop, inner, rail), paint('rail')) +
    solid(rect(0, box, guide, h - box) + rect(w - guide, box, guide, h - box), paint('guides')) +
    line(
      d`M${guide * 0.3} ${box}V${h}M${w - guide * 0.7} ${box}V${h}M${guide} ${box + drop + rail * 0.3}h${inner}`,
      WHITE,
      0.8,
      ' stroke-opacity=".2"',
    ) +
    solid(rect(-5, h, w + 10, 4), '#ddd8d1') +
    housing(scene) +
    control(scene, drop * 0.8)
  );
}

export function shutter(scene: Scene): string {
  const colour = scene.paint('fill');
  return blind(scene, scene.mm(53, 5), (x, y, w, h) => {
    const count = Math.ceil(h / scene.mm(44, 6));
    const pitch = h / count;
    const rows = (at: number): string => times(count, (i) => d`M${x} ${y + (i + at) * pitch}h${w}`);
    return (
      fill(rect(x, y, w, h), colour) +
      line(rows(0.3), shade(colour, 0.13), pitch * 0.36) +
      line(rows(0.94), shade(colour, -0.3), 0.8)
    );
  });
}

export function screen(scene: Scene): string {
  const colour = scene.paint('fill');
  return blind(scene, scene.mm(35, 4), (x, y, w, h) => {
    const threads = (length: number, draw: (at: number) => string): string =>
      times(Math.floor(length / 5), (i) => draw(i * 5 + 2.5));
    const weave = threads(h, (at) => d`M${x} ${y + at}h${w}`) + threads(w, (at) => d`M${x + at} ${y}v${h}`);
    return (
      veil(rect(x, y, w, h), colour, scene.has('opaque') ? 1 : 0.82) +
      line(weave, shade(colour, -0.4), 0.5, ' stroke-opacity=".2"')
    );
  });
}

/** A sheet of cloth from the top edge, whose bottom edge lies `dx` to the right and `dy` down. */
function sheet({ w, mm, paint, has }: Scene, y: number, dx: number, dy: number, edge = 0): string {
  const strip = (x: number, width: number): string => d`M${x + edge} ${y}h${width}l${dx} ${dy}h${-width}z`;
  const count = Math.ceil(w / mm(300, 18));
  const stripes = times(has('striped') ? count : 0, (i) => strip((w * (i + 0.28)) / count, (w * 0.44) / count));
  return solid(strip(0, w), paint('fill')) + fill(stripes, '#f6f0e2');
}

export function awning(scene: Scene): string {
  const { w, h, box, valance, mm, paint, has } = scene;
  const [dx, dy, ground] = [-h * SLANT, h * DROP, mm(WALL_MM)];
  const front = box * 0.6 + dy;
  const bar = mm(80, 4.5);
  const hem = front + bar + valance;
  const waves = Math.ceil(w / mm(300, 18));
  const arm = (x: number, bend: number): string => d`M${x} ${box}l${dx / 2 + bend} ${dy / 2}L${x + dx} ${front}`;
  const bend = Math.min(w * 0.26, h * 0.4);
  return (
    fill(d`M0 0h${w}V${ground}H0z`, '#efebe5') +
    glazing(w * 0.16, mm(300), w * 0.68, ground - mm(300), scene) +
    fill(d`M0 ${ground}h${w}l${dx} ${dy / 3}h${-w}z`, '#d9d3ca') +
    veil(rect(0, box, w, Math.min(hem + mm(280), ground) - box), SHADOW, 0.12) +
    control(scene, ground * 0.62) +
    sheet(scene, box * 0.6, dx, dy) +
    line(arm(w * 0.08, bend) + arm(w * 0.92, -bend), paint('guides'), mm(55, 3), ' stroke-opacity=".5"') +
    (valance ? sheet(scene, front + bar, 0, valance, dx) + veil(rect(dx, front + bar, w, valance), SHADOW, 0.12) : '') +
    (has('wavy')
      ? fill(
          d`M${dx} ${hem - 0.5}${times(waves, (i) => d`Q${dx + (w * (i + 0.5)) / waves} ${hem + bar * 1.5} ${dx + (w * (i + 1)) / waves} ${hem - 0.5}`)}`,
          shade(paint('fill'), -0.1),
        )
      : '') +
    solid(rect(dx - 1, front, w + 2, bar), paint('rail')) +
    housing(scene)
  );
}

export function cloth(scene: Scene): string {
  const { w, h, mm, paint, has } = scene;
  const colour = paint('fill');
  const hem = mm(70, 7);
  const roll = Math.min(hem * 2.4, h / 3);
  const band = (y: number, size: number): string => rect(0, y, w, size);
  return (
    veil(rect(3, 4, w, h), SHADOW, 0.09) +
    line(d`M-6 ${roll / 2}h${w + 12}M-6 ${h - hem / 2}h${w + 12}`, '#a8a29e', 3) +
    sheet(scene, 0, 0, h) +
    (has('zip') ? line(d`M2 ${roll}V${h}M${w - 2} ${roll}V${h}`, '#a8a29e', 4, ' stroke-dasharray="1.5"') : '') +
    veil(band(roll * 0.15, roll * 0.3), WHITE, 0.24) +
    veil(band(roll * 0.7, roll * 0.3) + band(h - hem, hem), SHADOW, 0.12) +
    veil(band(roll, roll * 0.22), SHADOW, 0.28) +
    line(d`M0 ${h - hem}h${w}`, shade(colour, -0.45), 0.8, ' stroke-dasharray="3 2"')
  );
}

export const plain = ({ w, h, paint }: Scene): string => solid(rect(0, 0, w, h), paint('fill'));
