import { fold } from './fold.ts';

/** Text as a segment of an address: `Garantie & service` is `garantie-service`. */
export function slugOf(text: string): string {
  return fold(text)
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '');
}
