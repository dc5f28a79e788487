import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { uploadCatalogueImage } from '../../../../shared/api/catalogue/admin.ts';
import { uploadPicture } from '../../../../shared/api/content/content-admin.ts';
import { uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { backOffice, fileOf } from './back-office.ts';

const office = backOffice();
const plain = (background: string, width = 40, height = 20) =>
  sharp({ create: { width, height, channels: 4, background } });
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="10"/>';

const uploaders = {
  product: async (file) => fetchBytes(office.admin, (await office.admin(uploadCatalogueImage, { file })).address),
  content: async (file) => fetchBytes(office.admin, (await office.admin(uploadPicture, { use: 'content', file })).url),
  photo: async (file) =>
    fetchBytes(office.dealer, `/storage/${(await office.dealer(uploadPhotos, { files: [file] })).paths[0]}`),
};

describe.each(Object.entries(uploaders))('a %s upload', (use, upload) => {
  async function taken(image: ReturnType<typeof sharp>) {
    const stored = sharp(await upload(fileOf(await image.toBuffer(), 'a.jpg')));
    const { data, info } = await stored.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, pixel: [...data.subarray(0, 4)] };
  }

  it('comes back upright and in its own colour', async () => {
    const turned = plain('#c83c28').withMetadata({ orientation: 8 }).jpeg();
    expect(await taken(turned)).toMatchObject({ width: 20, height: 40 });
    for (const image of [
      plain('#c83c28').removeAlpha().withIccProfile('cmyk').jpeg(),
      plain('#c83c28').withIccProfile('p3').jpeg(),
      plain('#c83c28').toColourspace('rgb16').png(),
      plain('#c83c28').tiff({ compression: 'lzw' }),
    ]) {
      const { pixel } = await taken(image);
      expect(Math.max(...[200, 60, 40].map((part, at) => Math.abs(part - pixel[at])))).toBeLessThan(16);
    }
  });

  it('does not turn black where it is transparent', async () => {
    const { pixel } = await taken(plain('#0000').png());
    expect(use === 'photo' ? pixel : pixel[3]).toEqual(use === 'photo' ? [255, 255, 255, 255] : 0);
  });

  it('is refused by its cause', async () => {
    const huge = await plain('red').png().toBuffer();
    for (const at of [16, 20]) huge.writeUInt32BE(12_000, at);
    huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
    for (const [content, cause] of [
      [huge, 'heeft meer dan 110 megapixels (12000 × 12000)'],
      ['\0\0\0\x18ftypheic', 'is een HEIC-foto'],
      ['%!PS-Adobe-3.0 EPSF-3.0', 'is een EPS-bestand'],
      [SVG.slice(0, -9), use === 'photo' ? 'is geen afbeelding' : 'is beschadigd'],
      ['', 'is leeg'],
    ]) {
      expect((await refusal(upload(fileOf(content, 'a.png')))).message).toContain(`'a.png' ${cause}`);
    }
  });
});

it('takes a product photo of 61 megapixels, and keeps an SVG with a long prologue', async () => {
  const photo = await plain('red', 9504, 6400).jpeg({ optimiseCoding: false }).toBuffer();
  expect(await sharp(await uploaders.product(fileOf(photo))).metadata()).toMatchObject({ width: 1200, height: 808 });
  const drawing = `\ufeff<?xml version="1.0"?>\n<!-- ${'licentie '.repeat(300)} -->\n${SVG}`;
  expect(String(Buffer.from(await uploaders.product(fileOf(drawing))))).toBe(drawing);
});
