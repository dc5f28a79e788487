import { beforeAll, describe, expect, test } from 'vitest';
import * as api from '../../../../shared/api/assembly/assembly.ts';
import { newId } from '../../../../shared/api/client.ts';
import { uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { padImage, SIGNATURE } from '../../../support/closing.ts';
import { pdfImageSizes, pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, phonePhoto } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
let fitter: Client;
beforeAll(async () => {
  [adviser, fitter] = await Promise.all([server.as('adviseur'), server.as('monteur')]);
});

const newJob = (changes = {}) => assemblyOrder(adviser, server.ids.users.monteur, changes);
const photo = async (client) => (await client(uploadPhotos, { files: [await phonePhoto()] })).paths[0];
const calendar = async (id) => (await fetchBytes(fitter, `/api/assembly/${id}/calendar`)).toString();

describe('planning', () => {
  test('the calendar file follows the Dutch clock, and moves its one event', async () => {
    const { id } = await newJob();
    expect((await refusal(fitter(api.getAssemblyCalendar, { id }))).status).toBe(409);
    const plans = [
      [['2030-01-15', '08:00', '12:30'], 'DTSTART:20300115T070000Z\r\nDTEND:20300115T113000Z'],
      [['2030-03-31', '08:00', ''], 'DTSTART:20300331T060000Z\r\nDTEND:20300331T080000Z'],
      [['2030-12-31', '', ''], 'DTSTART;VALUE=DATE:20301231\r\nDTEND;VALUE=DATE:20310101'],
    ] as const;
    for (const [place, [[planned_date, planned_from, planned_until], span]] of plans.entries()) {
      const plan = { id, planned_date, planned_from, planned_until };
      await fitter(api.planAssembly, plan);
      expect(await fitter(api.planAssembly, plan)).toMatchObject({ status: 'scheduled', planned_date });
      const file = await calendar(id);
      expect(file).toContain(span);
      expect(file).toContain(`UID:montage-${id}@127.0.0.1\r\nSEQUENCE:${place + 1}\r\n`);
    }
    expect(await fitter(api.setAssemblyStatus, { id, status: 'pending' })).toMatchObject({ planned_date: null });
  });

  test('text stays text in the calendar file, on lines of at most 75 bytes', async () => {
    const content = `Poort; links, \\achter\nEND:VEVENT\n${'é🔧'.repeat(40)}`;
    const { id } = await newJob({ assembly: { content } });
    await fitter(api.planAssembly, { id, planned_date: '2030-01-15' });
    const file = await calendar(id);
    expect(file.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    expect(file.match(/^END:VEVENT/gm)).toHaveLength(1);
    const unfolded = file.replaceAll('\r\n ', '');
    expect(unfolded).toContain(`Poort\\; links\\, \\\\achter\\nEND:VEVENT\\n${'é🔧'.repeat(40)}`);
    expect(unfolded).toContain('SUMMARY:Montage Daniëlle Şahin\r\nLOCATION:Proeflaan 3\\, 3811 AB Amersfoort');
  });

  test('a day or hours that cannot be are refused at their field', async () => {
    const { id } = await newJob();
    for (const [field, plan] of [
      ['planned_date', { planned_date: '2030-02-30' }],
      ['planned_from', { planned_from: '25:00' }],
      ['planned_from', { planned_until: '10:00' }],
      ['planned_until', { planned_from: '10:00', planned_until: '09:00' }],
    ] as const) {
      const { errors } = await refusal(fitter(api.planAssembly, { id, planned_date: '2030-01-15', ...plan }));
      expect(Object.keys(errors)).toEqual([field]);
    }
  });

  test('the list searches, counts, and puts the next visits first', async () => {
    const made = [];
    for (const [planned_date, planned_from] of [
      ['2020-01-01', ''],
      ['2099-01-05', '13:00'],
      ['2099-01-05', '08:00'],
      ['2099-01-04', '15:00'],
    ]) {
      const { id } = await newJob({ customer: { ...CUSTOMER, place: 'IJsselstein' } });
      await fitter(api.planAssembly, { id, planned_date, planned_from });
      made.push(id);
    }
    const ids = async (query) =>
      (await fitter(api.listAssemblyOrders, { search: 'ijsselstein sahin', ...query })).data.map(({ id }) => id);
    expect(await ids({})).toEqual(made.toReversed());
    expect(await ids({ upcoming: true })).toEqual([made[3], made[2], made[1]]);
    expect(await ids({ sort: 'planned_date', direction: 'asc' })).toEqual([made[0], made[3], made[1], made[2]]);
    expect(await ids({ search: '%' })).toEqual([]);
    const { total } = await fitter(api.listAssemblyOrders, { status: 'scheduled' });
    expect(await fitter(api.getAssemblyStatus, {})).toContainEqual({
      status: 'scheduled',
      name: 'Ingepland',
      count: total,
    });
    expect((await (await server.as('dealer2'))(api.listAssemblyOrders, {})).total).toBe(0);
  });
});

describe('on site', () => {
  test('the partner may send the whole order back, but change only its photos', async () => {
    const { id } = await newJob({ assembly: { content: 'Ladder mee' } });
    const order = await fitter(api.getAssemblyOrder, { id });
    const photos = [await photo(fitter)];
    const whole = { ...order, assembly: { ...order.assembly, photos } };
    expect(await fitter(api.saveAssemblyOrder, whole)).toEqual(whole);
    for (const change of [
      { assembly: { content: '' } },
      { assembly: { images: [] } },
      { customer: { place: 'Elders' } },
    ])
      expect((await refusal(fitter(api.saveAssemblyOrder, { id, ...change }))).status).toBe(403);
  });

  test("two people at once lose none of each other's photos or comments, and a retry adds none", async () => {
    const { id, quote } = await newJob();
    const [first, second] = [await photo(fitter), await photo(adviser)];
    const retry = { idempotencyKey: newId() };
    const mine = { id, assembly: { photos: [first] }, seen: [first], comment: 'Rechts klaar' };
    await Promise.all([
      fitter(api.saveAssemblyOrder, mine, retry),
      fitter(api.saveAssemblyOrder, mine, retry),
      adviser(api.saveAssemblyOrder, { id, assembly: { photos: [second] }, seen: [], comment: 'Bel even' }),
    ]);
    const saved = await fitter(api.saveAssemblyOrder, {
      id,
      assembly: { photos: quote.assembly.images },
      seen: [first],
    });
    expect(saved.assembly.photos).toEqual([second]);
    expect(saved.comments.map(({ text }) => text).sort()).toEqual(['Bel even', 'Rechts klaar']);
    const statuses = [second, first, quote.assembly.images[0]].map(
      async (path) => (await fitter.fetch(`/storage/${path}`)).status,
    );
    expect(await Promise.all(statuses)).toEqual([200, 404, 404]);
  });

  test('the work sheet has the address, the instruction, the products and the images', async () => {
    const { id } = await newJob({ assembly: { content: 'Ladder mee', desired_installation_date: '2098-05-01' } });
    const pdf = await fetchBytes(fitter, `/api/assembly/${id}/work-sheet`);
    const text = await pdfText(pdf);
    for (const part of ['Werkbon', 'Daniëlle Şahin', 'Proeflaan 3', '01-05-2098', 'Ladder mee', 'Breedte: 2000 mm'])
      expect(text).toContain(part);
    expect(pdfImageSizes(pdf)).toEqual([[300, 400]]);
  });

  test('the handover takes one real signature, freezes it as a PDF and mails that', async () => {
    const { id } = await newJob({ assembly: { content: 'Lastige klant' } });
    const handover = { id, name: 'Ł. Şahin', remark: 'Kapje volgt', signature: SIGNATURE };
    const blank = await refusal(fitter(api.handOverAssembly, { ...handover, signature: await padImage() }));
    expect(blank.errors).toEqual({ signature: ['Zet een handtekening in het vak.'] });

    const retry = { idempotencyKey: newId() };
    const [done] = await Promise.all([1, 2].map(() => fitter(api.handOverAssembly, handover, retry)));
    expect(done).toMatchObject({ status: 'installed', handed_over: true, handovers: [{ name: 'Ł. Şahin' }] });
    expect((await refusal(fitter(api.handOverAssembly, handover))).status).toBe(409);
    const [{ pdf_path }] = done.handovers;
    const pdf = await fetchBytes(adviser, `/storage/${pdf_path}`);
    expect(await pdfText(pdf)).toMatch(/Opleverbon.*Kapje volgt.*Ł. Şahin Getekend op/);
    expect(await pdfText(pdf)).not.toContain('Lastige');
    expect(pdfImageSizes(pdf)).toHaveLength(1);
    expect((await server.mails()).slice(-2)).toMatchObject([
      { to: 'adviseur@example.com', subject: `Opgeleverd met restpunten: Daniëlle Şahin (${done.number})` },
      { to: CUSTOMER.email, sender: 'Zonwering De Linde (demo)', attachments: [pdf_path] },
    ]);

    await fitter(api.setAssemblyStatus, { id, status: 'measuring_error', line_ids: [done.order_items[0].id] });
    expect((await refusal(fitter(api.handOverAssembly, handover))).message).toMatch(/inmeetfout open/);
    const [{ id: misfit_id }] = (await fitter(api.getAssemblyOrder, { id })).misfits;
    const solved = await fitter(api.solveMisfit, { id, misfit_id, comment: 'Geleider ingekort' });
    expect(solved).toMatchObject({ status: 'pending', misfits: [], order_items: [{ misfit: false }] });
    expect((await fitter(api.handOverAssembly, handover)).handovers).toHaveLength(2);
  });
});
