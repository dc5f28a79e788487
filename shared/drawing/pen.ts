/** Fills a template with numbers rounded to a tenth, which keeps the markup short. */
export function d(parts: TemplateStringsArray, ...values: (number | string)[]): string {
  return String.raw(parts, ...values.map((value) => (typeof value === 'number' ? Math.round(value * 10) / 10 : value)));
}

export const rect = (x: number, y: number, w: number, h: number): string => d`M${x} ${y}h${w}v${h}h${-w}z`;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** A `#rrggbb` colour towards white (up to 1) or black (down to -1). Gradients would need ids, which collide. */
export function shade(hex: string, amount: number): string {
  return hex.replace(/\w\w/g, (pair) => {
    const value = Number.parseInt(pair, 16);
    return Math.round(value + (amount > 0 ? 255 - value : value) * amount)
      .toString(16)
      .padStart(2, '0');
  });
}

export const fill = (path: string, colour: string, more = ''): string =>
  path && `<path d="${path}" fill="${colour}"${more}/>`;

export const veil = (path: string, colour: string, opacity: number): string =>
  fill(path, colour, ` fill-opacity="${opacity}"`);

export const line = (path: string, colour: string, width = 1, more = ''): string =>
  fill(path, 'none', d` stroke="${colour}" stroke-width="${width}"${more}`);

/** With a darker edge, so that white stands out on a white page. */
export const solid = (path: string, colour: string): string =>
  fill(path, colour, ` stroke="${shade(colour, -0.32)}" stroke-width=".7"`);
