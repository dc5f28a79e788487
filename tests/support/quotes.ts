import sharp from 'sharp';
import { uploadPhotos } from '../../shared/api/quotes/photos.ts';
import { createQuote, previewQuote, updateQuote } from '../../shared/api/quotes/quotes.ts';
import type { Client } from './client.ts';
import { fetchBytes } from './client.ts';
import { smallLine } from './small-catalogue.ts';

export const CUSTOMER = {
  first_name: 'Daniëlle',
  last_name: 'Şahin',
  email: 'klant@example.com',
  phone_number: '06 00 00 00 00',
  street_name: 'Proeflaan',
  house_number: '3',
  postcode: '3811 AB',
  place: 'Amersfoort',
  country: 'NL',
};

/** A portrait photo as a phone stores it: on its side, with EXIF orientation 6 and a position. Upright, its top is red. */
export async function phonePhoto(name = 'gevel.jpg', [width, height] = [400, 300]) {
  const left = { create: { width: width / 2, height, channels: 3, background: 'red' } };
  const bytes = await sharp({ create: { width, height, channels: 3, background: 'blue' } })
    .composite([{ input: left, left: 0, top: 0 }])
    .withExif({ IFD0: { Make: 'Proeftelefoon' }, IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '52/1 9/1 0/1' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  return new File([bytes], name, { type: 'image/jpeg' });
}

/** A concept that can be sent, by an adviser; self-assembly and one line of `smallCatalogue()` unless given. */
export async function readyQuote(adviser: Client, changes = {}, lines = [smallLine()]) {
  const { id } = await adviser(createQuote, { lines });
  return adviser(updateQuote, { id, self_assembly: true, customer: CUSTOMER, ...changes });
}

/** The changes that give a quote a partner and a photo. */
export async function withPartner(adviser: Client, user_id: number, assembly = {}) {
  const { paths } = await adviser(uploadPhotos, { files: [await phonePhoto()] });
  return { self_assembly: false, assembly: { user_id, images: paths, ...assembly } };
}

export async function quotePdf(client: Client, id: number) {
  return fetchBytes(client, (await client(previewQuote, { type: 'quotation', orderId: id })).public_path);
}

export const CORNERS = [
  [0.2, 0.2],
  [0.7, 0.25],
  [0.7, 0.6],
  [0.2, 0.7],
];

/** A visitor's photo for a request, with a window for each of these lines. */
export async function visitorPhoto(...lines: { id: string }[]) {
  const data = Buffer.from(await (await phonePhoto()).arrayBuffer()).toString('base64');
  return { data, size: [300, 400], windows: lines.map(({ id }) => ({ corners: CORNERS, lowered: 70, line: id })) };
}
