import { type Infer, integer, object } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Nothing } from './fields.ts';

/** `total` is 0 while nothing is under way. */
export const Progress = object({ done: integer(), total: integer() });
export type Progress = Infer<typeof Progress>;

export const getImportProgress = endpoint({
  method: 'GET',
  path: '/api/admin/import/progress',
  summary: 'How many records of your own import this process has stored',
  access: 'admin',
  input: Nothing,
  output: Progress,
});

export const getInvitationProgress = endpoint({
  ...getImportProgress,
  path: '/api/admin/users/invite-waiting/progress',
  summary: 'How many of the invitations to imported users have been written',
});
