import { array, type Infer, integer, nullable, object, string } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Download, Id, Nothing, opaque, whole } from './fields.ts';

/** A paragraph, a button, or a table of label and value. All of it is text, never markup. */
export type MailBlock = string | { button: string; url: string } | { rows: [label: string, value: string][] };

export const KeptMail = object({
  id: integer(),
  created_at: string(),
  sender: string(),
  to: string(),
  reply_to: nullable(string()),
  subject: string(),
  blocks: array(opaque<MailBlock>()),
  /** File names. */
  attachments: array(string()),
});
export type KeptMail = Infer<typeof KeptMail>;

export const listDemoMails = endpoint({
  method: 'GET',
  path: '/api/demo/mails',
  summary: 'The latest mails that the demo kept. Outside the demo it does not exist',
  access: 'open',
  input: Nothing,
  output: array(KeptMail),
});

export const getDemoAttachment = endpoint({
  method: 'GET',
  path: '/api/demo/mails/:id/attachments/:place',
  summary: 'An attachment of a mail that the demo kept, counted from 0',
  access: 'open',
  input: object({ id: Id, place: whole(0, 99) }),
  output: Download,
});
