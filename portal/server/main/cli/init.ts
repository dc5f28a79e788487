import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { parseArgs } from 'node:util';
import { isEmail } from '../../../../shared/api/fields.ts';
import { createUser } from '../../accounts/create-user.ts';
import { weaknessOf } from '../../accounts/password-rules.ts';
import { hashPassword } from '../../accounts/passwords.ts';
import { SetupError } from '../../core/config.ts';
import { timestamp } from '../../core/services.ts';
import { writeSettings } from '../../core/settings.ts';
import { dataOption, isUsed, withServices } from './options.ts';

/** Asks for what flags and environment left open. Nothing typed for the password is echoed. */
async function ask(email?: string, password?: string): Promise<{ email: string; password: string }> {
  if (email && password) return { email, password };
  let silent = false;
  const output = new Writable({
    write: (chunk, _, done) => (silent ? done() : void process.stderr.write(chunk, () => done())),
  });
  const reader = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();
  const question = async (label: string, secret: boolean): Promise<string> => {
    process.stderr.write(`${label}: `);
    silent = secret;
    const { value = '' } = await lines.next();
    if (secret) process.stderr.write('\n');
    return value;
  };
  try {
    return {
      email: email ?? (await question('E-mail address', false)),
      password: password ?? (await question('Password', true)),
    };
  } finally {
    reader.close();
  }
}

export function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { ...dataOption, email: { type: 'string' }, name: { type: 'string', default: 'Beheerder' } },
  });
  return withServices({ dataDir: values.data }, async (services) => {
    if (await isUsed(services)) throw new SetupError('This installation already has users. Invite more under /beheer.');
    const { email, password } = await ask(values.email, process.env.LAMEL_PASSWORD || undefined);
    if (!isEmail(email.trim())) throw new SetupError(`--email must be an e-mail address, not '${email}'`);
    const weakness = await weaknessOf(password, [email, values.name]);
    if (weakness) throw new SetupError(`The password (LAMEL_PASSWORD) ${weakness.en}.`);
    const [first_name = '', ...rest] = values.name.trim().split(/\s+/);
    // Points are a promise to dealers, which a new manufacturer has not made. An older installation keeps its rate.
    await writeSettings(services, { points_per_100_euro: '0' });
    await createUser(services, {
      email,
      first_name,
      last_name: rest.join(' '),
      roles: ['Beheerder'],
      password_hash: await hashPassword(password),
      email_verified_at: timestamp(services),
    });
    console.log(`Created Beheerder ${email.trim()}. Start the server with \`lamel serve\`.`);
    return 0;
  });
}
