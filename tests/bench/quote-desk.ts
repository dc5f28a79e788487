import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { loadCatalogue } from '../../portal/server/catalogue/load.ts';
import { publishCatalogue } from '../../portal/server/catalogue/publish.ts';
import { readConfig } from '../../portal/server/core/config.ts';
import { storeFile } from '../../portal/server/core/files/files.ts';
import { takeImage } from '../../portal/server/core/files/take-image.ts';
import { fillDemo } from '../../portal/server/demo/fill.ts';
import { priceLine } from '../../portal/server/lines/price-line.ts';
import { companyPricing } from '../../portal/server/lines/pricing.ts';
import { openServices } from '../../portal/server/main/open-services.ts';
import { createQuote } from '../../portal/server/quotes/create-quote.ts';
import { updateQuote } from '../../portal/server/quotes/update-quote.ts';
import { exampleAnswers } from '../../shared/drawing/example.ts';
import { CUSTOMER } from '../support/quotes.ts';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="200"><circle cx="100" cy="100" r="90" fill="#e8a013"/>
<path d="M230 40h560v30H230zM230 85h460v30H230zM230 130h360v30H230z" fill="#24483c"/></svg>`;

/** The demo on SQLite, with a logo, and a way to make quotes of its products. */
export async function openQuoteDesk() {
  const dataDir = await mkdtemp(join(tmpdir(), 'lamel-bench-'));
  const services = await openServices(readConfig({ LOG_LEVEL: 'error' }, { dataDir, demo: true }));
  const { catalogue } = await loadCatalogue(join(import.meta.dirname, '../../examples/catalogue'));
  await publishCatalogue(services, null, catalogue);
  const ids = await fillDemo(services);
  const pricing = await companyPricing(services, ids.company);
  const products = [...pricing.catalogue.products.values()];
  const adviser = { id: ids.users.adviseur, impersonatorId: null, company: { id: ids.company } };
  const logo = new File([await sharp(Buffer.from(LOGO)).png().toBuffer()], 'logo.png');
  const logo_path = await storeFile(services, { ...(await takeImage(logo, { format: 'png' })), kind: 'public' });
  await services.db.updateTable('companies').set({ logo_path }).execute();

  return {
    services,
    ids,
    async quote(count: number, changes = {}) {
      const lines = Array.from({ length: count }, (_, seed) => {
        const { product, engine } = products[seed % products.length];
        const answers = exampleAnswers(engine, seed);
        return priceLine(pricing, {
          id: '',
          product: product.slug,
          answers,
          quantity: 1,
          reference: `Raam ${seed + 1}`,
        });
      });
      const { id } = await createQuote(services, adviser, { lines, customer: CUSTOMER });
      const assembly = { user_id: ids.users.monteur, price: 450 };
      return updateQuote(services, adviser, { id, assembly, discount: { basis_points: 500 }, ...changes });
    },
    async close() {
      await services.db.destroy();
      await rm(dataDir, { recursive: true });
    },
  };
}
