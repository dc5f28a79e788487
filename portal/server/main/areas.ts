import { accounts } from '../accounts/index.ts';
import { assembly } from '../assembly/index.ts';
import { cart } from '../cart/index.ts';
import { templates } from '../cart/templates/index.ts';
import { catalogue } from '../catalogue/index.ts';
import { closing } from '../closing/index.ts';
import { compat } from '../compat/index.ts';
import { firstSteps } from '../content/first-steps/index.ts';
import { content } from '../content/index.ts';
import type { ServerArea } from '../core/area.ts';
import { mail } from '../core/mail/index.ts';
import { customers } from '../customers/index.ts';
import { integrations } from '../integrations/index.ts';
import { kiosk } from '../kiosk/index.ts';
import { leads } from '../leads/index.ts';
import { lines } from '../lines/index.ts';
import { parts } from '../lines/parts/index.ts';
import { audit } from '../office/audit/index.ts';
import { desk } from '../office/desk/index.ts';
import { imports } from '../office/import/index.ts';
import { overview } from '../office/overview/index.ts';
import { privacy } from '../office/privacy/index.ts';
import { offline } from '../offline/index.ts';
import { orders } from '../orders/index.ts';
import { revisions } from '../orders/revisions/index.ts';
import { bookkeeping } from '../payments/bookkeeping/index.ts';
import { payments } from '../payments/index.ts';
import { points } from '../points/index.ts';
import { quotes } from '../quotes/index.ts';
import { photos } from '../quotes/photos/index.ts';
import { questions } from '../quotes/questions/index.ts';
import { requests } from '../requests/index.ts';
import { embed } from '../shops/embed/index.ts';
import { shops } from '../shops/index.ts';
import { workshop } from '../workshop/index.ts';
import { files } from './files.ts';
import { system } from './system/index.ts';

// biome-ignore format: one area a line
export const areas: ServerArea[] = [
  accounts,
  audit,
  assembly,
  bookkeeping,
  cart,
  catalogue,
  closing,
  compat,
  content,
  customers,
  imports,
  desk,
  embed,
  files,
  firstSteps,
  integrations,
  kiosk,
  leads,
  lines,
  mail,
  offline,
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
  requests,
  revisions,
  system,
  templates,
  workshop,
];
