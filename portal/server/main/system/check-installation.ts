import { randomUUID } from 'node:crypto';
import { SetupError } from '../../core/config.ts';
import type { Services } from '../../core/services.ts';
import { receivesWebhooks } from '../../payments/multisafepay.ts';
import { claimSecret, refuseOtherSecret } from './secret-check.ts';

async function tryBucket({ files }: Services): Promise<void> {
  const path = `probe/${randomUUID()}`;
  try {
    await files.put(path, new Uint8Array(1));
    await files.get(path);
    await files.remove(path);
  } catch (error) {
    throw new SetupError(
      `${(error as Error).message}. Check S3_URL, S3_REGION, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, and that the key may get, put and delete objects.`,
    );
  }
}

/** Finds at the start the wrong settings that would otherwise fail a user later. */
export async function checkInstallation(services: Services): Promise<void> {
  const { config, db, log, secret } = services;
  if (config.trustedProxies && !config.publicUrl) {
    throw new SetupError(
      'PUBLIC_URL must be set, since TRUST_PROXY is: it decides the links in mails and secure cookies',
    );
  }
  if (config.bucket) await tryBucket(services);
  await claimSecret(db, secret);
  await refuseOtherSecret(db, secret);
  if (!config.smtpUrl) log.warn('SMTP_URL is not set, so mails are kept and not sent');
  else if (config.mailFrom.endsWith('@example.com')) log.warn('MAIL_FROM is not set to an address of your own');
  if (!config.publicUrl.startsWith('https:')) log.warn('PUBLIC_URL is not an https address, so cookies are not secure');
  if (!config.terminal.simulated && !receivesWebhooks(config))
    log.warn("PUBLIC_URL is not a public https address without a port, so MultiSafepay's webhooks cannot arrive");
}
