import type { ServerArea } from '../area.ts';
import { mailTask } from './send-mail.ts';

export const mail: ServerArea = { tasks: [mailTask] };
