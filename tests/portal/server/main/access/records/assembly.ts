import * as api from '../../../../../../shared/api/assembly/assembly.ts';
import { orderReplacement, tryReplacement } from '../../../../../../shared/api/assembly/replacements.ts';
import { assemblyOrder } from '../../../../../support/assembly.ts';
import { SIGNATURE } from '../../../../../support/closing.ts';
import { CUSTOMER } from '../../../../../support/quotes.ts';
import { owned } from '../entries.ts';
import { order } from './orders.ts';

const job =
  (rest = {}) =>
  async ({ owner, server }) => ({ id: (await assemblyOrder(owner, server.ids.users.monteur)).id, ...rest });
const DAY = { planned_date: '2030-01-15' };

async function planned(scene) {
  const { id } = await job()(scene);
  await scene.owner(api.planAssembly, { id, ...DAY });
  return { id };
}

async function misfit({ owner, server }) {
  const { id, line_id } = await assemblyOrder(owner, server.ids.users.monteur);
  await owner(api.setAssemblyStatus, { id, status: 'measuring_error' });
  return { id, line_id, answers: { breedte: 1900 }, quantity: 1 };
}

export default [
  owned(tryReplacement, misfit),
  owned(orderReplacement, misfit),
  owned(api.solveMisfit, async (scene) => {
    const { id, misfits } = await scene.owner(api.getAssemblyOrder, await misfit(scene));
    return { id, misfit_id: misfits[0].id, comment: 'Ingekort' };
  }),
  owned(api.getAssemblyOrder, job()),
  owned(api.getWorkSheet, job()),
  owned(api.getAssemblyCalendar, planned),
  owned(api.saveAssemblyOrder, job({ comment: 'Ladder mee' })),
  owned(api.setAssemblyStatus, job({ status: 'installed' })),
  owned(api.planAssembly, job(DAY)),
  owned(api.handOverAssembly, job({ name: 'D. Şahin', signature: SIGNATURE })),
  owned(api.getOrderAssembly, order),
  owned(api.createAssemblyOrder, async (scene) => ({
    ...(await order(scene)),
    assembly: { user_id: scene.server.ids.users.monteur },
    customer: CUSTOMER,
  })),
];
