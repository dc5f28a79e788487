import { getCustomer } from '../../../../../../shared/api/customers/customers.ts';
import { leaveKiosk, priceKioskLines, requestKioskQuote } from '../../../../../../shared/api/kiosk/kiosk.ts';
import {
  assignLead,
  enterLead,
  getLead,
  getLeadPdf,
  setLeadStatus,
  updateLead,
} from '../../../../../../shared/api/leads/leads.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { common, owned } from '../entries.ts';
import { order } from './orders.ts';

export async function lead({ owner }) {
  const { id } = await owner(enterLead, { last_name: 'Jansen', phone_number: '0600000000' });
  return { id };
}

export default [
  owned(getLead, lead),
  owned(getLeadPdf, async ({ owner }) => {
    const contact = { first_name: 'Jan', last_name: 'Jansen', email: 'jan@example.com', consent: true };
    return { id: (await owner(requestKioskQuote, { ...contact, lines: [smallLine()] })).id };
  }),
  owned(updateLead, async (scene) => ({ ...(await lead(scene)), note: 'Gebeld' })),
  owned(setLeadStatus, async (scene) => ({ ...(await lead(scene)), status: 'Afgewezen' })),
  owned(assignLead, async (scene) => ({ lead_id: (await lead(scene)).id, order_id: (await order(scene)).id })),
  owned(getCustomer, async (scene) => ({ id: (await scene.owner(getLead, await lead(scene))).customer_id })),
  ...[priceKioskLines, requestKioskQuote, leaveKiosk].map((endpoint) =>
    common(endpoint, "A line's id names nothing that is stored"),
  ),
];
