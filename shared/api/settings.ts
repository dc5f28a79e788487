import { array, object, string } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Nothing } from './fields.ts';

/** Every site setting, with its value until it is set. All of them are public. */
export const DEFAULT_SETTINGS = {
  site_name: 'Lamel',
  company_address: '',
  company_kvk_number: '',
  company_vat_number: '',
  contact_name: 'Binnendienst',
  contact_title: '',
  contact_email: '',
  contact_tel: '',
  contact_whatsapp: '',
  /** On working days, as `HH:MM` on the Dutch clock. */
  contact_opens: '08:30',
  contact_closes: '16:30',
  contact_reply: 'Antwoord binnen 1 werkdag',
  /** Reads as `contact_email` while it is empty. */
  login_page_mail: '',
  /** Pictures are addresses on this server, or empty. */
  header_logo: '',
  contact_logo: '',
  login_bg_image: '',
  /** For each € 100 that a delivered order costs without VAT; 0 turns earning off, as `lamel init` does. */
  points_per_100_euro: '10',
  /** `off` keeps the workshop's pages out of the back office. */
  workshop: 'on',
};

export type SiteSettings = typeof DEFAULT_SETTINGS;

export const getSettings = endpoint({
  method: 'GET',
  path: '/api/settings',
  summary: "The site's public settings: name, logos and contact details",
  access: 'public',
  inKiosk: true,
  input: Nothing,
  output: array(object({ key: string(), name: string(), value: string() })),
});
