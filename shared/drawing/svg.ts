import { d, fill, line } from './pen.ts';
import { awning, cloth, DROP, plain, type Scene, SLANT, screen, shutter, WALL_MM } from './pictures.ts';
import * as texts from './texts.ts';
import type { Drawing, DrawingKind, Trait } from './types.ts';

export interface DrawOptions {
  /** Square and without text, for cart rows and product cards. Without sizes it is the product's illustration. */
  thumbnail?: boolean;
  /** Of the labels, where the picture is 400 wide. Raise it from 12 for a picture that is shown small. */
  fontSize?: number;
}

/** Per kind: its picture, the sizes to draw until they are answered, and the illustration's colour. */
const KINDS: Record<DrawingKind, [(scene: Scene) => string, number, number, string]> = {
  shutter: [shutter, 1500, 1400, '#a9adb0'],
  screen: [screen, 1500, 1400, '#4a4038'],
  awning: [awning, 2800, 2000, '#c8602c'],
  cloth: [cloth, 1700, 1400, '#3d7078'],
  plain: [plain, 1500, 1200, '#ddd8d1'],
};

// A drawing may come from storage or the network, so only checked numbers and colours enter the markup.
export const size = (value: unknown): number => (typeof value === 'number' && value >= 1 && value <= 1e5 ? value : 0);
export const colour = (value = ''): string | undefined =>
  /^#([\da-f]{3}){1,2}$/i.exec(value)?.[0].replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

const label = (x: number, y: number, angle: number, text: string, more = ''): string =>
  d`<text transform="translate(${x} ${y}) rotate(${angle})"${more}>${text}</text>`;

/** A dimension line with its ticks, and its label on the left hand of its direction. */
function dimension(x: number, y: number, dx: number, dy: number, mm: number, name: string): string {
  const length = Math.hypot(dx, dy);
  const [nx, ny] = [(dy / length) * 4, (-dx / length) * 4];
  const tick = (at: number): string => d`M${x + dx * at - nx} ${y + dy * at - ny}l${nx * 2} ${ny * 2}`;
  return (
    line(d`M${x} ${y}l${dx} ${dy}${tick(0)}${tick(1)}`, '#968f87') +
    label(
      x + dx / 2 + nx * 1.6,
      y + dy / 2 + ny * 1.6,
      Math.atan2(dy, dx) * 57.3,
      mm ? `${mm} mm` : name,
      mm ? ' font-weight="bold"' : '',
    )
  );
}

/** A drawing as SVG markup that fills its container: 4 by 3, or square as a thumbnail. */
export function drawSvg(drawing: Drawing, { thumbnail, fontSize = 12 }: DrawOptions = {}): string {
  const [picture, usualWidth, usualHeight, showColour] = Object.hasOwn(KINDS, drawing.kind)
    ? KINDS[drawing.kind]
    : KINDS.plain;
  const [width, height] = [size(drawing.width), size(drawing.height)];
  const illustration = thumbnail && !width;
  const has = (trait: Trait): boolean => !!(drawing.traits?.includes(trait) || (illustration && trait === 'striped'));
  const oblique = picture === awning;
  const [wide, high] = [width || usualWidth, height || usualHeight];
  const overhang = oblique ? high * SLANT : 0;
  const tall = oblique ? Math.max(WALL_MM + (high * DROP) / 3, high * DROP + 600) : high;

  const [page, side, top, bottom] = thumbnail
    ? [200, 10, 10, 10]
    : [400, fontSize * 2 + 12, fontSize + 22, fontSize + 20];
  const pageHeight = thumbnail ? page : 300;
  const scale = Math.min((page - 2 * side) / (wide + overhang), (pageHeight - top - bottom) / tall);
  const mm = (length: number, least = 0): number => Math.max(length * scale, least, 0.01);
  const [w, h] = [mm(wide, 14), mm(high, 14)];
  const [x, y] = [(page - w + mm(overhang)) / 2, (pageHeight + top - bottom - mm(tall)) / 2];
  const box = Math.min(mm(size(drawing.box) || 150, 8), h * 0.6);
  const frame = colour(drawing.colours?.frame) ?? (illustration ? '#454b50' : '#8e9295');

  const sections = Array.isArray(drawing.sections) && width ? drawing.sections.slice(0, 12).map(size) : [];
  let body = '';
  let widths = '';
  let offset = 0;
  (sections.every(Boolean) && sections[1] ? sections : [wide]).forEach((section, at, { length }) => {
    const own = (w * section) / wide;
    // Coupled units share one control, at the outer end.
    const driven = at === (has('left') ? 0 : length - 1);
    const unit = picture({
      w: own,
      h,
      box,
      valance: (size(drawing.valance) || (illustration ? 200 : 0)) * scale,
      mm,
      has: (trait) => has(trait) && (driven || !/strap|crank|solar/.test(trait)),
      paint: (role) =>
        colour(drawing.colours?.[role]) ?? (role !== 'fill' ? frame : illustration ? showColour : '#c9c7c3'),
    });
    body += at ? d`<g transform="translate(${offset} 0)">${unit}</g>` : unit;
    widths += dimension(offset, -11, own, 0, width && section, texts.WIDTH);
    offset += own;
  });

  const control = has('left') ? texts.CONTROL_LEFT : has('right') && texts.CONTROL_RIGHT;
  const viewpoint = drawing.viewpoint === 'inside' ? texts.FROM_INSIDE : texts.FROM_OUTSIDE;
  const caption = control ? `${viewpoint}, ${control}` : picture === cloth || picture === plain ? '' : viewpoint;
  if (!thumbnail) {
    body +=
      widths +
      (oblique
        ? dimension(-h * SLANT - 9, h * DROP - 6, h * SLANT, -h * DROP, height, texts.PROJECTION)
        : dimension(-14, h, 0, -h, height, texts.HEIGHT)) +
      (control
        ? fill(
            d`M${has('left') ? 9 : w - 9} ${box / 2 - 4.5}a4.5 4.5 0 0 0 0 9a4.5 4.5 0 0 0 0-9`,
            '#d9571c',
            ' stroke="#fff" stroke-width="1.5"',
          )
        : '') +
      (caption &&
        label(
          page / 2 - x,
          mm(tall) + fontSize + 12,
          0,
          caption,
          d` font-size="${fontSize * 0.92}" fill-opacity=".72"`,
        ));
  }
  const name = [texts.DRAWING, width && height && `${width} × ${height} mm`, caption].filter(Boolean).join(', ');
  return d`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${page} ${pageHeight}" role="img" aria-label="${name}"><g transform="translate(${x} ${y})" fill="currentColor" font-size="${fontSize}" text-anchor="middle" stroke-linejoin="round">${body}</g></svg>`;
}
