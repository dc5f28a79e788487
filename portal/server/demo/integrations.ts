import type { Services } from '../core/services.ts';
import { createToken } from '../integrations/tokens/tokens.ts';
import type { DemoIds } from './accounts.ts';

/** Nobody learns these tokens. There is no webhook, since a demo calls no one. */
export async function fillIntegrations(tx: Services, ids: DemoIds): Promise<void> {
  await createToken(tx, null, null, { name: 'ERP (demo)', scopes: ['orders:read', 'orders:update'] });
  await createToken(tx, null, ids.company, { name: 'Webshop (demo)', scopes: ['orders:read', 'orders:place'] });
}
