import { resendMail } from '../../../../../../shared/api/customers/undelivered.ts';
import { priceKioskLines } from '../../../../../../shared/api/kiosk/kiosk.ts';
import * as api from '../../../../../../shared/api/leads/leads.ts';
import { edits, noEdit, pick } from '../entries.ts';

export const customer = {
  first_name: ['Ada', 'Bo'],
  last_name: ['Een', 'Twee'],
  company: ['Een BV', 'Twee BV'],
  email: ['een@example.com', 'twee@example.com'],
  phone_number: ['0600000001', '0600000002'],
  street_name: ['Kerkstraat', 'Molenweg'],
  house_number: ['71', '72'],
  country: ['BE', 'DE'],
  place: ['Baarn', 'Soest'],
};

/** The same fields, inside an object of this name. */
export const under = (name, fields) =>
  Object.fromEntries(Object.entries(fields).map(([field, values]) => [`${name}.${field}`, values]));

const status = { status: ['In behandeling', 'Afgewezen'] };
const lead = { ...customer, ...status, comment: ['Een', 'Twee'], note: ['Gebeld', 'Gemaild'] };

const ofLead =
  (fields) =>
  async ({ owner }) => {
    const { id } = await owner(api.enterLead, { last_name: 'Jansen', phone_number: '0600000000' });
    const read = async () => {
      const stored = await owner(api.getLead, { id });
      return pick({ ...stored, ...stored.customer }, fields);
    };
    return { keys: { id }, others: ['customer', 'lead', 'postcode', 'zipcode', 'country_code'], read };
  };

export default [
  edits(api.updateLead, lead, ofLead(lead)),
  edits(api.setLeadStatus, status, ofLead(status)),
  noEdit('It sends a mail again, to the address that is given', resendMail),
  noEdit('It stores nothing', priceKioskLines),
];
