import { expect } from 'vitest';
import { addCartLines, changeCartLines, removeCartLines } from '../../../../../../shared/api/cart/cart.ts';
import { getConfiguratorData, priceLines, saveConfiguratorData } from '../../../../../../shared/api/lines/products.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { common, owned } from '../entries.ts';

async function line({ owner }) {
  const draft = smallLine();
  await owner(addCartLines, { lines: [draft] });
  return draft.id;
}

const draft = async ({ owner }) => ({ id: (await owner(saveConfiguratorData, { data: 'geheim' })).id, data: 'ander' });
const reset = { status: 200, check: (answer) => expect(answer).toMatchObject({ id: null, status: 'reset' }) };

export default [
  common(addCartLines, "The ids are new, in the caller's own cart"),
  common(priceLines, 'The ids are only echoed'),
  owned(changeCartLines, async (scene) => ({ lines: [{ id: await line(scene), quantity: 2 }] })),
  owned(removeCartLines, async (scene) => ({ ids: [await line(scene)] }), {
    status: 200,
    check: ({ lines }) => expect(lines.map(({ reference }) => reference)).not.toContain('Keuken'),
  }),
  owned(getConfiguratorData, draft, reset),
  owned(saveConfiguratorData, draft, reset),
];
