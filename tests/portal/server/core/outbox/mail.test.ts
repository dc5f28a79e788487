import { expect, onTestFinished, test } from 'vitest';
import { inTransaction } from '../../../../../portal/server/core/db/transaction.ts';
import { renderMail } from '../../../../../portal/server/core/mail/render.ts';
import { sendMail } from '../../../../../portal/server/core/mail/send-mail.ts';
import { startTestServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';
import { startSmtp } from '../../../../support/smtp.ts';

test('a mail waits for the SMTP server, arrives once, and keeps text as text', async () => {
  const away = await startSmtp();
  await away.stop();
  const server = await startTestServer({ catalogue: smallCatalogue(), env: { SMTP_URL: away.url } });
  onTestFinished(server.stop);

  const mail = { to: 'klant@example.com', subject: 'Hoi\r\nBcc: ander@example.com', blocks: ['<b>Daniëlle</b>'] };
  await sendMail(server.services, mail);
  const undone = inTransaction(server.services, async (tx) => {
    await sendMail(tx, mail);
    throw new Error('rolled back');
  });
  await expect(undone).rejects.toThrow('rolled back');
  await server.drain();

  const smtp = await startSmtp(away.port);
  onTestFinished(smtp.stop);
  server.advance(6000);
  await Promise.all([server.drain(), server.drain()]);

  expect(smtp.received).toMatchObject([
    { recipients: ['klant@example.com'], text: expect.stringContaining('<b>Daniëlle</b>') },
  ]);
  expect(smtp.received[0].html).not.toContain('<b>');
  expect(await server.db.selectFrom('outbox').select(['status', 'attempts', 'payload']).execute()).toEqual([
    { status: 'done', attempts: 2, payload: null },
  ]);
});

test('a row without a value ends in no colon', () => {
  const rows = [
    ['1 × Luik', ''],
    ['Totaal', '€ 1'],
  ];
  expect(renderMail({ sender: 'Zon', subject: '', blocks: [{ rows }] }).text).toBe('1 × Luik\nTotaal: € 1\n\nZon\n');
});
