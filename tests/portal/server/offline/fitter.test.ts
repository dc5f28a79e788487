import { beforeAll, expect, test } from 'vitest';
import * as jobs from '../../../../shared/api/assembly/assembly.ts';
import { listAssemblyForms } from '../../../../shared/api/assembly/assembly-forms.ts';
import { fileUrl } from '../../../../shared/api/files.ts';
import { getDeviceWork } from '../../../../shared/api/offline/device.ts';
import { uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { productsToSign } from '../../../../shared/assembly/texts.ts';
import { isFromDevice } from '../../../../shared/offline/marks.ts';
import { clashesOf } from '../../../../shared/stores/offline/decisions.ts';
import { createDevice } from '../../../../shared/stores/offline/device.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { SIGNATURE } from '../../../support/closing.ts';
import { memoryShelf, phoneOf } from '../../../support/device.ts';
import { phonePhoto } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
const DAY = 86_400_000;
let adviser: Client;
let fitter: Client;
beforeAll(async () => {
  [adviser, fitter] = [await server.as('adviseur'), await server.as('monteur')];
});

const inDays = (days) => addDays(dayOf(server.services.now()), days);
const read = (id) => adviser(jobs.getAssemblyOrder, { id });
const commentsOn = async (id) => (await read(id)).comments.map(({ text }) => text);
const change = (id, values) => server.db.updateTable('assembly_orders').set(values).where('id', '=', id).execute();
const twoLines = () => [smallLine(), smallLine({ reference: 'Zolder' })];

/** A fitter without a signal, with one new job and no other. */
async function onSite(lines = undefined) {
  await server.db.updateTable('assembly_orders').set({ user_id: null }).execute();
  const made = await assemblyOrder(adviser, server.ids.users.monteur, {}, lines);
  const phone = await phoneOf(fitter);
  phone.signal = false;
  return { ...made, phone };
}

async function addPhoto({ api }, id, file) {
  const { photos } = (await api(jobs.getAssemblyOrder, { id })).assembly;
  const { paths } = await api(uploadPhotos, { files: [file] });
  return api(jobs.saveAssemblyOrder, {
    id,
    assembly: { photos: [...photos, ...paths] },
    base: { assembly: { photos } },
  });
}

async function sign({ api }, id, more = {}) {
  const job = await api(jobs.getAssemblyOrder, { id });
  const shown = { line_ids: job.order_items.map(({ id }) => id), misfit_ids: job.misfits.map(({ id }) => id) };
  const input = { id, name: 'D. Şahin', signature: SIGNATURE, products: productsToSign(job), ...shown, ...more };
  return api(jobs.handOverAssembly, input);
}

test('the open jobs of two weeks are on the phone without being opened, with photos and work sheet', async () => {
  const { id, phone } = await onSite();
  const [later, another] = [
    await assemblyOrder(adviser, server.ids.users.monteur),
    await assemblyOrder(adviser, server.ids.users.monteur),
  ];
  await change(id, { status: 'scheduled', planned_date: inDays(14) });
  await change(later.id, { status: 'scheduled', planned_date: inDays(15) });
  await change(another.id, { user_id: null });
  await phone.reconnect();
  const online = await fitter(jobs.getAssemblyOrder, { id });

  phone.signal = false;
  expect((await phone.restart()).user.email).toBe('monteur@example.com');
  expect(await phone.api(jobs.getAssemblyOrder, { id })).toEqual(online);
  expect((await phone.api(jobs.listAssemblyOrders, { search: 'sahin 3811ab' })).data).toMatchObject([{ id }]);
  expect((await phone.api(jobs.listAssemblyOrders, { status: 'pending' })).total).toBe(0);
  expect(await phone.api(listAssemblyForms, {})).toEqual([]);
  expect((await phone.device.bytes(fileUrl(online.assembly.images[0]))).type).toMatch(/^image/);
  expect((await phone.device.bytes(`/api/assembly/${id}/work-sheet`)).type).toBe('application/pdf');
  expect(await refusal(phone.api(jobs.getAssemblyOrder, later))).toMatchObject({ status: 0, body: { waits: true } });
  expect(phone.stored()).not.toMatch(/_cents|99300/);

  const { records } = await fitter(getDeviceWork, { known: [] });
  const again = await fitter(getDeviceWork, { known: records.map(({ digest }) => digest) });
  expect(again.records.filter(({ value }) => value)).toEqual([]);

  await change(id, { handed_over: 1 });
  await phone.reconnect();
  expect(phone.stored()).not.toMatch(/Şahin|work-sheet|assembly-image/);
});

test('a day of work arrives once and in order, though the connection drops at every step', async () => {
  const { id, line_id, phone } = await onSite(twoLines());
  const device_time = new Date(server.services.now().getTime() - 3_600_000).toISOString();
  await phone.api(jobs.planAssembly, { id, planned_date: inDays(0), planned_from: '08:00' });
  await phone.api(jobs.saveAssemblyOrder, { id, comment: 'Eerste' });
  await addPhoto(phone, id, await phonePhoto('een.jpg'));
  await addPhoto(phone, id, await phonePhoto('twee.jpg'));
  await phone.api(jobs.setAssemblyStatus, { id, status: 'measuring_error', line_ids: [line_id], comment: 'Te smal' });
  const shown = await sign(phone, id, { device_time });
  expect(isFromDevice(shown)).toBe(true);
  expect(shown).toMatchObject({ status: 'measuring_error', handed_over_partly: true, misfits: [{ line_id }] });
  expect((await read(id)).comments).toEqual([]);

  const met = await phone.sendBadly();
  expect([...met.values()].filter((count) => count > 3).length).toBeGreaterThanOrEqual(8);
  expect(phone.changes()).toEqual([]);
  const job = await read(id);
  expect(job).toMatchObject({ status: shown.status, planned_date: inDays(0), handed_over_partly: true });
  expect(job.comments.map(({ text }) => text)).toEqual(['Eerste', 'Te smal']);
  expect([job.assembly.photos.length, job.misfits.length]).toEqual([2, 1]);
  expect(job.handovers).toMatchObject([{ name: 'D. Şahin', device_time }]);
  expect(job.handovers[0].created_at > device_time).toBe(true);
  expect(
    (await server.mails()).filter(({ subject }) => subject.includes(`opleverbon bij order ${job.number}`)),
  ).toHaveLength(1);
  expect([...phone.shelf.kept.keys()].filter((key) => key.includes('/storage/device/'))).toEqual([]);
});

test('a save whose answer is lost goes on as a queued one, and two tabs send it once', async () => {
  const { id, phone } = await onSite();
  await phone.reconnect();
  phone.fate = (endpoint) => (endpoint === jobs.saveAssemblyOrder ? 'unanswered' : undefined);
  expect((await phone.api(jobs.saveAssemblyOrder, { id, comment: 'Eén keer' })).comments).toHaveLength(1);
  await phone.api(jobs.saveAssemblyOrder, { id, comment: 'Daarna' });
  phone.fate = () => undefined;
  await Promise.all([phoneOf(fitter, phone.shelf), phone.sync()]);
  expect(await commentsOn(id)).toEqual(['Eén keer', 'Daarna']);
});

test('a signal that carries nothing costs a page only its patience', async () => {
  const { id, phone } = await onSite();
  const silence = () => new Promise(() => {});
  const device = createDevice({ shelf: phone.shelf, api: silence, download: silence, patienceMs: 1 });
  await device.open();
  const api = device.through(silence);
  expect((await api(jobs.getAssemblyOrder, { id })).id).toBe(id);
  expect((await api(jobs.saveAssemblyOrder, { id, comment: 'In de kelder' })).comments).toHaveLength(1);
});

test('a slip is refused at once, as the server would', async () => {
  const { id, phone } = await onSite();
  const errors = async (call) => Object.keys((await refusal(call)).errors);
  expect(await errors(sign(phone, id, { name: ' ' }))).toEqual(['name']);
  const hours = { planned_date: inDays(1), planned_from: '12:00', planned_until: '08:00' };
  expect(await errors(phone.api(jobs.planAssembly, { id, ...hours }))).toEqual(['planned_from']);
  expect(phone.changes()).toEqual([]);
});

test('the work on a job that went to another stays, photo included, and arrives once it is given back', async () => {
  const { id, phone } = await onSite();
  const { assembly } = await addPhoto(phone, id, await phonePhoto());
  await sign(phone, id);
  await change(id, { user_id: null });
  await phone.reconnect();
  expect(phone.changes().map(({ refusal }) => refusal?.status)).toEqual([404, undefined]);
  expect((await phone.api(jobs.getAssemblyOrder, { id })).handovers).toHaveLength(1);
  expect(await phone.device.bytes(fileUrl(assembly.photos[0]))).toBeDefined();

  // By then the server has dropped the upload that no record claimed.
  await server.db.deleteFrom('files').where('kind', '=', 'photo').execute();
  phone.aheadMs = 8 * DAY;
  await change(id, { user_id: server.ids.users.monteur });
  await phone.device.decide(phone.changes()[0].key, 'retry');
  expect(await read(id)).toMatchObject({ handed_over: true, assembly: { photos: [expect.any(String)] } });
});

test('what arrived before the job went to another is not asked about again', async () => {
  const { id, phone } = await onSite();
  await phone.reconnect();
  phone.fate = () => 'unanswered';
  await phone.api(jobs.saveAssemblyOrder, { id, comment: 'Aangekomen' });
  await change(id, { user_id: null });
  phone.fate = () => undefined;
  await phone.sync();
  expect([phone.changes(), await commentsOn(id)]).toEqual([[], ['Aangekomen']]);
});

test('a signature counts neither for a cancelled job nor for other products, and holds up no other job', async () => {
  const { id, order_id, phone } = await onSite();
  const other = await assemblyOrder(adviser, server.ids.users.monteur);
  await phone.reconnect();
  phone.signal = false;
  await sign(phone, id);
  const [{ answers, ...product }] = productsToSign(await read(other.id));
  await phone.api(jobs.saveAssemblyOrder, { id: other.id, comment: 'Gaat door' });
  await sign(phone, other.id, { products: [{ ...product, answers: { ...answers, breedte: 1990 } }] });
  await server.db.updateTable('orders').set({ status: 'Geannuleerd' }).where('id', '=', order_id).execute();
  await phone.reconnect();

  const reasons = phone.changes().map(({ refusal }) => refusal.body.message);
  expect(reasons).toEqual([expect.stringContaining('geannuleerd'), expect.stringContaining('opnieuw tekenen')]);
  expect(phone.changes()[0].input.signature).toBe(SIGNATURE);
  expect([(await read(id)).handovers, (await read(other.id)).handovers]).toEqual([[], []]);
  expect(await commentsOn(other.id)).toEqual(['Gaat door']);
  await phone.device.decide(phone.changes()[0].key, 'discard');
  expect(phone.changes()).toHaveLength(1);
});

test.each([
  ['mine', 3],
  ['theirs', 4],
])('a visit that both have moved shows both days, and keeps %s', async (choice, days) => {
  const { id, phone } = await onSite();
  await change(id, { status: 'scheduled', planned_date: inDays(2) });
  await phone.api(jobs.planAssembly, { id, planned_date: inDays(3), base: { planned_date: inDays(2) } });
  await adviser(jobs.planAssembly, { id, planned_date: inDays(4) });
  await phone.reconnect();
  const [held] = phone.changes();
  expect(clashesOf(held)).toEqual([{ path: 'planned_date', mine: inDays(3), theirs: inDays(4) }]);
  await phone.device.decide(held.key, choice);
  expect([phone.changes(), (await read(id)).planned_date]).toEqual([[], inDays(days)]);
});

test('a photo that the server cannot read keeps nothing else back for good', async () => {
  const { id, phone } = await onSite();
  await addPhoto(phone, id, new File(['geen foto'], 'kapot.jpg', { type: 'image/jpeg' }));
  await addPhoto(phone, id, await phonePhoto());
  await phone.reconnect();
  await phone.device.decide(phone.changes()[0].key, 'without-photo');
  expect([phone.changes(), (await read(id)).assembly.photos.length]).toEqual([[], 1]);
});

test('a change that had no answer for longer than the server remembers is not repeated unasked', async () => {
  const { id, phone } = await onSite();
  await phone.reconnect();
  phone.fate = () => 'unanswered';
  await phone.api(jobs.saveAssemblyOrder, { id, comment: 'Lang geleden' });
  await server.db.deleteFrom('idempotency_keys').execute();
  Object.assign(phone, { fate: () => undefined, aheadMs: 8 * DAY });
  await phone.sync();
  expect([phone.changes()[0].refusal.status, await commentsOn(id)]).toEqual([409, ['Lang geleden']]);
});

test('the queue of format 1 is sent, also a call for which this release has no stand-in', async () => {
  const { id } = await onSite();
  const user = (await fitter({ method: 'GET', path: '/api/authentication' }, {})).user;
  const record = `/api/assembly/${id}`;
  const queued = (at, path, input) => [
    `${user.id}:change:k${at}`,
    { format: 1, key: `k${at}`, at, method: 'POST', path, input, record },
  ];
  const shelf = memoryShelf([
    ['current', user.id],
    [`${user.id}:owner:`, { format: 1, session: { user }, ticket: 'oud', synced_at: null }],
    [`${user.id}:file:/storage/device/${'a'.repeat(32)}`, { version: 'own', at: 1, name: 'oud.jpg' }],
    [
      `${user.id}:bytes:/storage/device/${'a'.repeat(32)}`,
      { type: 'image/jpeg', bytes: await (await phonePhoto()).arrayBuffer() },
    ],
    queued(1, '/api/assembly/update', { id, assembly: { photos: [`device/${'a'.repeat(32)}`] } }),
    queued(2, '/api/assembly/update/', { id, comment: 'Van de vorige versie' }),
    queued(3, '/api/assembly/:id/handover', { id, name: 'D. Şahin', signature: SIGNATURE }),
  ]);
  expect((await phoneOf(fitter, shelf)).changes()).toEqual([]);
  const { handed_over, assembly } = await read(id);
  expect([handed_over, assembly.photos.length, await commentsOn(id)]).toEqual([true, 1, ['Van de vorige versie']]);
});
