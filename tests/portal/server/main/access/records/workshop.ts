import { updateDeskOrder } from '../../../../../../shared/api/office/desk-orders.ts';
import * as api from '../../../../../../shared/api/workshop/workshop.ts';
import { piecesIn } from '../../../../../support/workshop.ts';
import { common, owned } from '../entries.ts';
import { order } from './orders.ts';

async function piece(scene) {
  const [{ code }] = await piecesIn(await scene.server.as('beheer'), await order(scene));
  return { code };
}

async function sent(scene) {
  const { id } = await order(scene);
  await (await scene.server.as('beheer'))(updateDeskOrder, { id, status: 'Verzonden' });
  return { id, number: 1 };
}

export default [
  owned(api.listDeliveries, order),
  owned(api.getSlip, sent),
  owned(api.findPiece, piece),
  common(api.scanPiece, "The sales desk scans every company's", piece),
];
