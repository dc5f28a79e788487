import { toast } from '../toast.tsx';
import { texts } from './texts.ts';

/** A photo that was just taken is nowhere else, so the page's next step waits until it has arrived or is given up. */
export function isUploading(): boolean {
  const transfer = document.querySelector('main .transfers :is(progress, [data-waiting="true"])');
  transfer?.scrollIntoView({ block: 'center' });
  if (transfer) toast.error(texts.uploading);
  return transfer !== null;
}
