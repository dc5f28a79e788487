import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/**
 * A real SMTP server on loopback. `received` holds the parsed mails, each with its envelope's `recipients`.
 * It answers `550@example.com` with 550, and so for any code.
 */
export async function startSmtp(port = 0) {
  const received = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _, done) {
      const [, code] = /^(\d{3})[@.]/.exec(address) ?? [];
      done(code && Object.assign(new Error('No such user here'), { responseCode: Number(code) }));
    },
    onData(stream, session, done) {
      simpleParser(stream).then((mail) => {
        received.push({ ...mail, recipients: session.envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  const address = server.server.address();
  return {
    port: address.port,
    url: `smtp://127.0.0.1:${address.port}`,
    received,
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
