import sharp from 'sharp';
import { expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { removeManual, saveManual, uploadPicture } from '../../../../shared/api/content/content-admin.ts';
import { listAnnouncements } from '../../../../shared/api/content/home.ts';
import { listManuals } from '../../../../shared/api/content/manuals.ts';
import { changeSettings } from '../../../../shared/api/content/site-admin.ts';
import { fileUrl } from '../../../../shared/api/files.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { pdfText } from '../../../support/pdf.ts';
import { testServer } from '../../../support/server.ts';

const server = testServer({ demo: true });
const statusAt = async (client, url) => (await client.fetch(url)).status;

test("the demo's manuals are PDFs that a fitter can open and a visitor cannot", async () => {
  const fitter = await server.as('monteur');
  for (const category of ['1', '2', '3'] as const) {
    const { data, meta } = await fitter(listManuals, { category });
    expect(meta.per_page).toBe(10);
    const url = fileUrl(data[0].pdf_path);
    expect(await pdfText(await fetchBytes(fitter, url))).toContain(data[0].name);
    expect(await statusAt(await server.visitor(), url)).toBe(404);
  }
});

test('a manual is named after its file, can be replaced, and takes its file along when removed', async () => {
  const staff = await server.as('beheer');
  const pdf = await fetchBytes(staff, fileUrl((await staff(listManuals, {})).data[0].pdf_path));
  const first = await staff(saveManual, { category: '1', file: new File([pdf], 'Crème_motor 50%.PDF') });
  expect((await staff(listManuals, { search: 'creme 50%' })).data).toMatchObject([{ name: 'Crème motor 50%' }]);
  const moved = await staff(saveManual, { id: first.id, category: '2', name: 'Anders' });
  expect(moved).toMatchObject({ pdf_path: first.pdf_path, size: pdf.length, category: '2' });
  const second = await staff(saveManual, { id: first.id, category: '2', file: new File(['\uFEFF', pdf, '\r\n'], 'x') });
  expect(second.name).toBe('Anders');
  expect(await statusAt(staff, fileUrl(first.pdf_path))).toBe(404);
  await staff(removeManual, { id: first.id });
  expect(await statusAt(staff, fileUrl(second.pdf_path))).toBe(404);

  for (const [content, cause] of [
    [null, 'Kies een PDF'],
    ['', 'leeg'],
    ['<html>', 'geen PDF'],
    [pdf.subarray(0, 2000), 'onvolledig'],
  ]) {
    const file = content === null ? undefined : new File([content], 'a.pdf');
    expect((await refusal(staff(saveManual, { category: '1', file }))).errors.file[0]).toContain(cause);
  }
});

test('pictures are drawn anew, and removed a week after nothing shows them', async () => {
  let staff = await server.as('beheer');
  const upload = async (use, content) => (await staff(uploadPicture, { use, file: new File([content], 'a.jpg') })).url;
  const photo = await sharp({ create: { width: 3200, height: 1600, channels: 3, background: 'red' } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  const unused = await upload('content', photo);
  const upright = await sharp(await fetchBytes(staff, unused)).metadata();
  expect([upright.width, upright.height, upright.exif]).toEqual([800, 1600, undefined]);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="10"><script>x()</script></svg>';
  const logo = await upload('header_logo', svg);
  await staff(changeSettings, { header_logo: logo });
  const nobody = await server.visitor();
  expect(await sharp(await fetchBytes(nobody, logo)).metadata()).toMatchObject({ format: 'png', width: 800 });
  expect(await statusAt(nobody, unused)).toBe(404);
  expect((await refusal(upload('content', photo.subarray(0, 600)))).errors.file[0]).toContain(
    'beschadigd of niet volledig',
  );

  await server.runJob('remove unused pictures');
  expect(await statusAt(staff, unused)).toBe(200);
  server.advance(8 * DAY);
  await server.runJob('remove unused pictures');
  staff = await server.as('beheer');
  const { data } = await (await server.as('dealer'))(listAnnouncements, {});
  const news = data.find(({ image_path_url }) => image_path_url).image_path_url;
  expect(await Promise.all([unused, logo, news].map((url) => statusAt(staff, url)))).toEqual([404, 200, 200]);
});
