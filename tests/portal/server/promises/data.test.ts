import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadCatalogue } from '../../../../portal/server/catalogue/load.ts';
import { searched } from '../../../../portal/server/core/db/list.ts';
import { drainOutbox } from '../../../../portal/server/core/outbox/outbox.ts';
import { totalsTask } from '../../../../portal/server/quotes/refresh-totals.ts';
import { getDeskConfirmation, getProductionSheet } from '../../../../shared/api/office/desk-orders.ts';
import { reviseOrder } from '../../../../shared/api/office/revise.ts';
import { listWork, scanPiece } from '../../../../shared/api/workshop/workshop.ts';
import { runHosted } from '../../../support/hosted.ts';
import { startReceiver } from '../../../support/integrations.ts';
import { pdfPages, pdfText } from '../../../support/pdf.ts';
import { copyInstallation, released, releaseFile } from '../../../support/release.ts';
import { replay } from '../../../support/replay.ts';
import { emptyPlace, openTestServer } from '../../../support/server.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { totp } from '../../../support/totp.ts';
import { scratch } from '../main/installation.ts';
import { bytesOf } from '../office/scene.ts';
import { uncorrected } from './corrections.ts';
import { differences } from './differences.ts';

const keys = released('keys.json');
const answers = released('answers.json.gz');

async function dataFolder() {
  const dataDir = await scratch();
  await copyInstallation(dataDir);
  return { dataDir, database: { url: undefined, drop() {} } };
}

async function restoredBackup() {
  const place = await emptyPlace();
  const args = ['restore', releaseFile('backup.gz'), '--data', place.dataDir];
  expect(await runHosted(args, { DATABASE_URL: place.database.url })).toMatchObject({ code: 0 });
  return place;
}

/** The clock stands still at the moment that the answers were recorded. */
async function open(place, env = {}, moment = keys.now) {
  const server = await openTestServer(place, {
    env: { PUBLIC_URL: 'http://portaal.example.com', ...env },
    now: () => Date.parse(moment),
  });
  onTestFinished(server.stop);
  return server;
}

async function expectAnswers(call, recorded) {
  const found = [];
  for (const { answer: was, status: _, ...request } of recorded) {
    const { status, answer } = await call(request);
    const at = `${request.route} as ${request.who}: `;
    if (status !== 200) found.push(`${at}refused with ${status}, ${JSON.stringify(answer)}`);
    else found.push(...differences(was, answer, at, /\/(menu|api\/settings)$/.test(request.route)));
  }
  expect(uncorrected(found)).toEqual([]);
}

describe.each([
  // A data folder is SQLite, whatever database this run is for.
  ...(process.env.TEST_DATABASE_URL ? [] : [['data folder', dataFolder]]),
  ['backup', restoredBackup],
])("the release's %s", (_, place) => {
  test('gives the same records, files and prices, and its open work can be finished', async () => {
    const server = await open(await place());
    // What a server does as it starts. The release priced a list's concepts when it was read.
    await server.runJob('follow-prices');
    await drainOutbox(server.services, [totalsTask], undefined, { kinds: [totalsTask.kind] });
    const call = replay(server.url, keys);
    await expectAnswers(call, [...answers.reading, ...answers.pricing]);
    await expectAnswers(call, answers.goingOn);
  }, 90_000);

  test('is searched by a phone number in a form that it never stored', async () => {
    const { db } = await open(await place());
    const quotes = db.selectFrom('quotes').select('id').orderBy('id');
    const called = db.selectFrom('customers').select('id').where('phone_number', '=', '06 00 00 00 00');
    const found = await searched(quotes, '+31600000000 3811AB', { search: ['search'] }).execute();
    expect(found).toEqual(await quotes.where('customer_id', 'in', called).execute());
    expect(found).not.toEqual([]);
  }, 90_000);

  test('sends what was waiting in its outbox, and still reads its encrypted keys', async () => {
    const [smtp, receiver] = [await startSmtp(), await startReceiver()];
    onTestFinished(() => Promise.all([smtp.stop(), receiver.stop()]));
    const server = await open(await place(), { SMTP_URL: smtp.url, WEBHOOK_PRIVATE_RANGES: '127.0.0.1' });
    await server.db.updateTable('webhooks').set({ url: receiver.url }).execute();
    await server.drain();

    expect(await server.db.selectFrom('outbox').selectAll().where('status', '!=', 'done').execute()).toEqual([]);
    expect(await server.services.files.get(keys.removedFile)).toBeFalsy();
    const mails = smtp.received.map(({ recipients, attachments }) => `${recipients} ${attachments.length}`);
    for (const mail of [
      'dealer@example.com 1',
      'binnendienst@example.com 1',
      'bram@example.com 1',
      'monteur@example.com 0',
    ])
      expect(mails).toContain(mail);
    const signed = receiver.got.map(({ headers, body }) => {
      const signature = new Webhook(keys.webhook).sign(headers['webhook-id'], new Date(keys.now), body);
      return [JSON.parse(body).type, signature === headers['webhook-signature']];
    });
    expect(signed.sort()).toEqual([
      ['lead.created', true],
      ['order.placed', true],
    ]);

    const call = replay(server.url, keys);
    const login = { email: 'dealer2@example.com', password: 'zonwering-demo' };
    await call({ who: 'guest', route: 'POST /api/authentication/login', body: login });
    const code = totp(keys.totp, Date.parse(keys.now));
    expect(await call({ who: 'guest', route: 'POST /api/2fa/verify', body: { code } })).toMatchObject({ status: 200 });
  });

  test('opened years later, has its planned prices live and its sales as they were', async () => {
    const server = await open(await place(), {}, keys.later);
    const adviseur = Object.fromEntries((await server.as('adviseur')).cookies);
    await expectAnswers(replay(server.url, { cookies: { adviseur } }), answers.later);
  });
});

test.skipIf(process.env.TEST_DATABASE_URL)(
  "the release's orders are printed, revised and scanned, without cut lists or price lines",
  async () => {
    const server = await open(await dataFolder());
    const desk = await server.as('beheer');
    const { data } = await desk(listWork, { status: 'Nieuw', sort_order: 'asc' });
    const { id, progress } = data[0];
    const sheets = await pdfPages(await bytesOf(desk(getProductionSheet, { id })));
    expect([sheets.length, sheets[0]]).toEqual([progress.total, expect.stringContaining('geen zaaglijst vastgelegd')]);

    const charges = [{ id: 'a', label: 'Spoed', reason: 'Op verzoek', cents: 2500 }];
    await desk(reviseOrder, { id, revision: 0, reason: 'Gebeld', charges });
    const confirmation = await pdfText(await bytesOf(desk(getDeskConfirmation, { id })));
    expect([confirmation.includes('Spoed'), confirmation.includes('Netto per stuk')]).toEqual([true, false]);
    const code = /\d+-1-\d{6}/.exec(sheets[0])[0];
    expect(await desk(scanPiece, { code, state: 'made' })).toMatchObject({ order: { progress: { made: 1 } } });
  },
);

test("the release's catalogue folder gives the same prices", async () => {
  const dir = await scratch();
  execFileSync('tar', ['-xzf', releaseFile('catalogue.tar.gz'), '-C', dir]);
  const { catalogue } = await loadCatalogue(join(dir, 'catalogue'));
  const server = await open(await dataFolder());
  await server.publish({ ...catalogue, parts: [] });
  await server.publish(catalogue);
  const anyVersion = (key, value) => (key === 'catalogue_version' ? undefined : value);
  await expectAnswers(replay(server.url, keys), JSON.parse(JSON.stringify(answers.pricing, anyVersion)));
});
