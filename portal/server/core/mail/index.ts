import type { ServerArea } from '../area.ts';
import { mailboxRoutes } from './mailbox.ts';
import { mailTask } from './send-mail.ts';

export const mail: ServerArea = { routes: mailboxRoutes, tasks: [mailTask] };
