import { array, boolean, type Infer, integer, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { ById, Email, Id, requiredText, Success } from '../fields.ts';

export const UndeliveredMail = object({
  id: integer(),
  to: string(),
  subject: string(),
  /** In the mail server's words. */
  error: string(),
  /** Whether this very mail can go to another address. An open quote is changed and sent anew instead. */
  readdressable: boolean(),
});
export type UndeliveredMail = Infer<typeof UndeliveredMail>;

export const listUndeliveredMails = endpoint({
  method: 'GET',
  path: '/api/undelivered-mails',
  summary: "The company's mails that failed for good, about the record that has this page, such as `/offerte/12`",
  access: 'ordering',
  input: object({ page_path: requiredText(100) }),
  output: array(UndeliveredMail),
});

export const resendMail = endpoint({
  method: 'POST',
  path: '/api/undelivered-mails/:id/resend',
  summary: "Sends one again. With `to` it goes there, and that becomes the customer's address",
  access: 'ordering',
  input: object({ id: Id, to: optional(Email) }),
  output: Success,
});

export const hideUndeliveredMail = endpoint({
  method: 'DELETE',
  path: '/api/undelivered-mails/:id',
  summary: 'Takes one off the list without sending it',
  access: 'ordering',
  input: ById,
  output: Success,
});
