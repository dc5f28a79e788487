import { boolean, type Infer, nullable, object, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Email, Nothing } from '../fields.ts';

export const MailSetup = object({
  /** Its host and port, never its login. Null when none is set. */
  server: nullable(string()),
  /** Null while MAIL_FROM is not an address of the company's own. */
  from: nullable(string()),
});
export type MailSetup = Infer<typeof MailSetup>;

export const getMailSetup = endpoint({
  method: 'GET',
  path: '/api/admin/mail',
  summary: 'The mail server and the sender that are set',
  access: 'admin',
  input: Nothing,
  output: MailSetup,
});

export const TestMailOutcome = object({
  accepted: boolean(),
  /** What happened and what to do about it, in Dutch. */
  message: string(),
  /** In the words of the mail server, or of the connection to it. */
  answer: nullable(string()),
});
export type TestMailOutcome = Infer<typeof TestMailOutcome>;

export const sendTestMail = endpoint({
  method: 'POST',
  path: '/api/admin/mail/test',
  summary: 'Sends one mail at once, without retries, and tells what the mail server answered',
  access: 'admin',
  slow: true,
  input: object({ to: Email }),
  output: TestMailOutcome,
});
