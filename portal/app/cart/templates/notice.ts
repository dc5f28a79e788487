import type { Template } from '../../../../shared/api/cart/templates.ts';
import type { CartStore } from '../../../../shared/stores/cart.ts';

/** What a newer catalogue changed. The server's notice can name purchase prices, which quote mode must not show. */
export function templateNotice({ line }: Template, { vatIncluded }: CartStore): string | null {
  return vatIncluded && line.makeable ? null : line.notice;
}
