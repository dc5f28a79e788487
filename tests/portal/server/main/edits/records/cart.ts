import * as cart from '../../../../../../shared/api/cart/cart.ts';
import { LineChange } from '../../../../../../shared/api/line.ts';
import { explainKioskPrice, explainPrice } from '../../../../../../shared/api/lines/explain.ts';
import * as products from '../../../../../../shared/api/lines/products.ts';
import * as shops from '../../../../../../shared/api/shops/shops.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { edits, noEdit, pick, set } from '../entries.ts';

export const line = {
  quantity: [9, 4],
  answers: [1000, 1500].map((breedte) => ({ ...smallLine().answers, breedte })),
  reference: ['Hal', 'Zolder'],
  remark: ['Links', 'Rechts'],
};
export const ofLine = {
  shape: LineChange,
  others: ['id', 'expected_cents', 'assumed', 'mounting', 'chosen_vat_percent'],
};

const shop = {
  origins: set('https://een.example', 'https://twee.example'),
  markup_basis_points: [500, 1000],
  accent: ['#112233', '#445566'],
  show_prices: [false],
  count_visits: [false],
  products: [['luik']],
};

export default [
  edits(cart.changeCartLines, line, async ({ owner }) => {
    const [{ id }] = (await owner(cart.addCartLines, { lines: [smallLine()] })).lines;
    return {
      ...ofLine,
      input: (values, base) => ({ lines: [{ id, ...values, base }] }),
      read: async () => pick((await owner(cart.getCart, {})).lines[0], line),
      after: () => owner(cart.removeCartLines, {}),
    };
  }),
  edits(shops.changeShop, shop, async ({ owner }) => ({
    read: async () => pick(await owner(shops.getShop, {}), shop),
  })),
  noEdit('It adds, under ids that the client makes', cart.addCartLines),
  noEdit("One browser's own unfinished work", products.saveConfiguratorData),
  noEdit('It stores nothing', products.getPrice, products.priceLines, explainPrice, explainKioskPrice),
];
