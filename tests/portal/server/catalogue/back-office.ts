import { afterAll, beforeAll, beforeEach } from 'vitest';
import * as api from '../../../../shared/api/catalogue/admin.ts';
import { reviewDraft } from '../../../../shared/api/catalogue/proof.ts';
import { priceLines } from '../../../../shared/api/lines/products.ts';
import { startTestServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

export const GRID = 'luik.csv';
export const fileOf = (content, name = 'lijst.csv') => new File([content], name);

/** A server that has the small catalogue live, and no draft or planned version, before each test. */
export function backOffice() {
  const office = {
    async logIn() {
      office.admin = await office.server.as('beheer');
      office.dealer = await office.server.as('dealer');
    },
    overview: () => office.admin(api.getCatalogueDraft, {}),
    async edit(change) {
      const { product, revision } = await office.admin(api.getDraftProduct, { slug: 'luik' });
      change(product);
      return office.admin(api.saveDraftProduct, { slug: 'luik', revision, product });
    },
    async raise(basis_points = 500, whole_euros = false) {
      const { revision } = await office.admin(api.getDraftGrid, { name: GRID });
      await office.admin(api.raisePrices, {
        items: [{ item: api.gridItem(GRID), revision }],
        basis_points,
        whole_euros,
      });
    },
    async publish(fields = {}) {
      const { changes, live_version } = await office.overview();
      return office.admin(api.publishDraft, { items: changes, live_version, note: '', ...fields });
    },
    /** Of all changes, once it is done. */
    async review() {
      const { changes: items } = await office.overview();
      for (;;) {
        const { review } = await office.admin(reviewDraft, { items });
        if (review) return review;
      }
    },
    /** The small line, as a dealer gets it now. */
    line: async () => (await office.dealer(priceLines, { lines: [smallLine()] })).lines[0],
  };
  beforeAll(async () => {
    office.server = await startTestServer({ catalogue: smallCatalogue() });
    await office.logIn();
  });
  beforeEach(async () => {
    const { db, services, publish } = office.server;
    await db.deleteFrom('catalogue_drafts').execute();
    await db.deleteFrom('catalogue_versions').where('live_at', '>', services.now().toISOString()).execute();
    await publish(smallCatalogue());
  });
  afterAll(() => office.server?.stop());
  return office;
}
