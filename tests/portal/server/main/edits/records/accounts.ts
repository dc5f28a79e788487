import * as account from '../../../../../../shared/api/accounts/account.ts';
import * as dealers from '../../../../../../shared/api/accounts/dealers.ts';
import * as users from '../../../../../../shared/api/accounts/users.ts';
import { edits, noEdit, pick, set } from '../entries.ts';

const person = {
  first_name: ['Ada', 'Bo'],
  last_name: ['Een', 'Twee'],
  phone_number: ['0600000001', '0600000002'],
};

const company = {
  name: ['Zonnig', 'Schaduw'],
  street_name: ['Kerkstraat', 'Molenweg'],
  house_number: ['71', '72'],
  postcode: ['1011 AA', '1012 BB'],
  place: ['Baarn', 'Soest'],
  phone_number: ['0330000001', '0330000002'],
  email: ['een@example.com', 'twee@example.com'],
};

const ALIASES = ['streetName', 'postCode', 'country'];

const dealer = {
  ...company,
  customer_number: ['K-1', 'K-2'],
  'product_discounts.luik': [4500, 5000],
  discount_basis_points: [3100, 3200],
  'product_discounts.part': [1000, 2000],
  vat_number: ['BE0111111111', 'DE222222222'],
  consumer_vat_percent: [19, 6],
  reverse_charge: [true],
  leads_enabled: [false],
  quotes_enabled: [false],
  active: [false],
};

async function newDealer(admin) {
  const { id } = await admin(dealers.createDealer, { name: 'Nieuw', discount_basis_points: 3000 });
  return id;
}

const user = { ...person, email: ['ada@example.com', 'bo@example.com'], two_factor_required: [true] };

export default [
  edits(account.updateDetails, company, async ({ server }) => {
    const client = await server.as('dealer2');
    const read = async () => pick((await client(account.getDetails, {})).dealer, company);
    return { keys: { type: 'dealer' }, others: [...Object.keys(person), ...ALIASES], client, read };
  }),
  edits(account.updateDetails, person, async ({ owner }) => ({
    keys: { type: 'user' },
    others: [...Object.keys(company), ...ALIASES],
    read: async () => pick((await owner(account.getDetails, {})).user, person),
  })),
  edits(dealers.updateDealer, dealer, async ({ admin }) => {
    const id = await newDealer(admin);
    const read = async () => pick(await admin(dealers.getDealer, { id }), dealer);
    return { keys: { id }, others: ['country', 'partner_ids'], read };
  }),
  edits(users.updateUser, { ...user, roles: set('Verkoopadviseur', 'Montagepartner') }, async ({ admin }) => {
    const keys = { company_id: await newDealer(admin) };
    const given = { first_name: 'Pim', last_name: '', email: 'pim@example.com', roles: ['Dealer'], ...keys };
    const { id } = await admin(users.inviteUser, given);
    const read = async () => pick((await admin(users.getUser, { id })).user, { ...user, roles: [] });
    return { keys: { id, ...keys }, read };
  }),
  edits(users.setTwoFactorPolicy, { policy: ['admins', 'everyone'] }, async ({ admin }) => ({
    read: () => admin(users.getTwoFactorPolicy, {}),
    after: () => admin(users.setTwoFactorPolicy, { policy: 'optional' }),
  })),
  noEdit('It asks for the value that it replaces', account.changePassword),
  noEdit('One switch, which the button names', users.setUserActive),
];
