import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { session } from '../../core/api.ts';
import { texts } from './texts.ts';

/** Shows in the demo only. */
export function MailboxLink(): ReactElement | null {
  return useStore(session.$session)?.demo ? <a href="/demo/postvak">{texts.open}</a> : null;
}
