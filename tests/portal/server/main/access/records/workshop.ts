import { updateDeskOrder } from '../../../../../../shared/api/office/desk-orders.ts';
import { reviseOrder } from '../../../../../../shared/api/office/revise.ts';
import * as api from '../../../../../../shared/api/workshop/workshop.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { piecesIn } from '../../../../../support/workshop.ts';
import { common, owned } from '../entries.ts';
import { order } from './orders.ts';

/** For a route of the desk, the scene's owner is a Beheerder. */
const ordered = async ({ server }) => order({ owner: await server.as('adviseur') });

async function piece(scene) {
  const [{ code }] = await piecesIn(await scene.server.as('beheer'), await ordered(scene));
  return { code };
}

async function sent(scene) {
  const { id } = await order(scene);
  await (await scene.server.as('beheer'))(updateDeskOrder, { id, status: 'Verzonden' });
  return { id, number: 1 };
}

async function proposal(scene) {
  const { id } = await ordered(scene);
  return {
    id,
    revision: 0,
    reason: 'Gebeld',
    lines: [smallLine()],
    charges: [{ id: 'a', label: 'Spoed', reason: 'Wens', cents: 100 }],
  };
}

export default [
  owned(api.listDeliveries, order),
  owned(api.getSlip, sent),
  owned(api.findPiece, piece),
  common(api.scanPiece, "The sales desk scans every company's", piece),
  common(reviseOrder, "The sales desk changes every company's", proposal),
];
