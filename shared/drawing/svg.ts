import type { Drawing } from './types.ts';

export interface DrawOptions {
  /** Square and without text, for cart rows and product cards. */
  thumbnail?: boolean;
}

/** A drawing as SVG markup that fills its container: 4 by 3, or square as a thumbnail. */
export function drawSvg(drawing: Drawing, { thumbnail }: DrawOptions = {}): string {
  const width = Number(drawing.width) || 1600;
  const height = Number(drawing.height) || 1400;
  const scale = 220 / Math.max(width, height);
  const page = thumbnail ? 300 : 400;
  const [w, h] = [width * scale, height * scale];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${page} 300" role="img" aria-label="Tekening"><rect x="${(page - w) / 2}" y="${(300 - h) / 2}" width="${w}" height="${h}" fill="#e7e5e4" stroke="#57534e"/></svg>`;
}
