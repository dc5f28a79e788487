import type { DemoIds } from '../demo/accounts.ts';
import type { Services } from '../services.ts';
import { createToken } from './tokens/tokens.ts';

/** Nobody learns these tokens. There is no webhook, since a demo calls no one. */
export async function fillIntegrations(tx: Services, ids: DemoIds): Promise<void> {
  await createToken(tx, null, null, { name: 'ERP (demo)', scopes: ['orders:read', 'orders:update'] });
  await createToken(tx, null, ids.company, { name: 'Webshop (demo)', scopes: ['orders:read', 'orders:place'] });
}
