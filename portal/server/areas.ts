import { accounts } from './accounts/index.ts';
import type { ServerArea } from './area.ts';
import { assembly } from './assembly/index.ts';
import { audit } from './audit/index.ts';
import { cart } from './cart/index.ts';
import { catalogue } from './catalogue/index.ts';
import { closing } from './closing/index.ts';
import { content } from './content/index.ts';
import { desk } from './desk/index.ts';
import { embed } from './embed/index.ts';
import { files } from './files/index.ts';
import { integrations } from './integrations/index.ts';
import { kiosk } from './kiosk/index.ts';
import { leads } from './leads/index.ts';
import { lines } from './lines/index.ts';
import { mail } from './mail/index.ts';
import { orders } from './orders/index.ts';
import { overview } from './overview/index.ts';
import { parts } from './parts/index.ts';
import { payments } from './payments/index.ts';
import { photos } from './photos/index.ts';
import { points } from './points/index.ts';
import { privacy } from './privacy/index.ts';
import { questions } from './questions/index.ts';
import { quotes } from './quotes/index.ts';
import { shops } from './shops/index.ts';
import { system } from './system/index.ts';
import { templates } from './templates/index.ts';

// biome-ignore format: one area a line
export const areas: ServerArea[] = [
  accounts,
  audit,
  assembly,
  cart,
  catalogue,
  closing,
  content,
  desk,
  embed,
  files(() => areas),
  integrations(() => areas),
  kiosk,
  leads,
  lines,
  mail,
  orders,
  overview,
  parts,
  payments,
  points,
  privacy,
  shops,
  photos,
  questions,
  quotes,
  system,
  templates,
];
