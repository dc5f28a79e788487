import { array, enums, type Infer, integer, nullable, object, optional, partial, string } from 'superstruct';
import { ROLES } from '../access.ts';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { INVALID_EMAIL, isEmail, list, Nothing, requiredText, Time, text, whole } from '../fields.ts';
import type { SiteSettings } from '../settings.ts';

const Mail = text(254, (value) => value === '' || isEmail(value) || INVALID_EMAIL);
const Phone = text(30, (value) => /^(\(?\+?([ ()./–-]*\d){6,15})?$/.test(value) || 'Vul een geldig telefoonnummer in.');
const Picture = text(300);

const SettingsShape = object({
  site_name: requiredText(60),
  company_address: text(300),
  company_kvk_number: text(20),
  company_vat_number: text(20),
  contact_name: requiredText(60),
  contact_title: text(60),
  contact_email: Mail,
  contact_tel: Phone,
  contact_whatsapp: Phone,
  contact_opens: Time,
  contact_closes: Time,
  contact_reply: text(100),
  login_page_mail: Mail,
  header_logo: Picture,
  contact_logo: Picture,
  login_bg_image: Picture,
  points_per_100_euro: text(
    20,
    (value) => /^(\d{1,3}|1000)$/.test(value) || 'Vul a.u.b. een getal in tussen 0 en 1000',
  ),
  workshop: text(3, (value) => value === 'on' || value === 'off' || "Kies 'on' of 'off'."),
} satisfies Record<keyof SiteSettings, unknown>);

export const getStaffSettings = endpoint({
  method: 'GET',
  path: '/api/admin/settings',
  summary: "The site's settings as they are stored",
  access: 'admin',
  input: Nothing,
  output: SettingsShape,
});

export const changeSettings = endpoint({
  method: 'PATCH',
  path: '/api/admin/settings',
  summary: 'Changes the given settings',
  access: 'admin',
  input: object({ ...partial(SettingsShape).schema, ...editing }),
  output: SettingsShape,
});

const MAX_MENU_ITEMS = 40;
/** As the link of a menu item, it stands for one item per product on sale. */
export const ALL_PRODUCTS = '/product/*';
export const MENU_ROLES = ROLES.filter((role) => role !== 'Beheerder' && role !== 'Werkplaats');

const item = {
  name: requiredText(60, 'Geef dit menu-item een naam.'),
  /** A path of the portal, a web address, or empty for a group. */
  link: text(500),
  /** Empty for everyone who may open the link. */
  roles: list(enums(MENU_ROLES), ROLES.length),
};
export const MenuLeaf = object(item);
export type MenuLeaf = Infer<typeof MenuLeaf>;
export const MenuSetting = object({ ...item, children: list(MenuLeaf, MAX_MENU_ITEMS) });
export type MenuSetting = Infer<typeof MenuSetting>;

export const StaffMenu = object({
  items: array(MenuSetting),
  revision: integer(),
  /** The pages that an item can lead to. */
  destinations: array(object({ name: string(), link: string() })),
});
export type StaffMenu = Infer<typeof StaffMenu>;

export const getStaffMenu = endpoint({
  method: 'GET',
  path: '/api/admin/menu',
  summary: 'The menu for all roles, for editing',
  access: 'admin',
  input: Nothing,
  output: StaffMenu,
});

export const saveMenu = endpoint({
  method: 'PUT',
  path: '/api/admin/menu',
  summary: 'Replaces the menu; null `items` bring the default back. An outdated `revision` answers 409',
  access: 'admin',
  input: object({
    items: nullable(list(MenuSetting, MAX_MENU_ITEMS)),
    revision: optional(whole(0, 2 ** 31 - 1)),
    ...editing,
  }),
  output: StaffMenu,
});
