import * as api from '../../../../../../shared/api/assembly/assembly.ts';
import * as forms from '../../../../../../shared/api/assembly/assembly-forms.ts';
import * as replacements from '../../../../../../shared/api/assembly/replacements.ts';
import * as closing from '../../../../../../shared/api/closing/closing.ts';
import * as measuring from '../../../../../../shared/api/closing/measuring.ts';
import { assemblyOrder } from '../../../../../support/assembly.ts';
import { edits, noEdit, pick } from '../entries.ts';
import { customer, under } from './leads.ts';

const { country: _, ...person } = customer;
const briefing = { content: ['Ladder', 'Steiger'], desired_installation_date: ['2090-01-01', '2090-01-02'] };
const planning = {
  planned_date: ['2090-01-02', '2090-01-03'],
  planned_from: ['09:00', '10:00'],
  planned_until: ['15:00', '16:00'],
};

const ofJob =
  (read, others = [], given = {}) =>
  async ({ owner, server }) => {
    const { id } = await assemblyOrder(owner, server.ids.users.monteur);
    await owner(api.planAssembly, { id, planned_date: '2090-01-01', planned_from: '08:00', planned_until: '17:00' });
    return { keys: { id, ...given }, others, read: () => owner(api.getAssemblyOrder, { id }).then(read) };
  };

export default [
  edits(
    api.saveAssemblyOrder,
    { ...under('assembly', briefing), ...under('customer', person) },
    ofJob(
      (job) => ({ assembly: pick(job.assembly, briefing), customer: pick(job.customer, person) }),
      ['seen', 'comment'],
    ),
  ),
  edits(
    api.planAssembly,
    planning,
    ofJob((job) => pick(job, planning)),
  ),
  edits(
    api.setAssemblyStatus,
    { status: ['pending', 'installed'] },
    ofJob(({ status }) => ({ status }), ['line_ids', 'comment'], { drop_date: true }),
  ),
  edits(
    forms.saveAssemblyForms,
    { forms: ['Een', 'Twee'].map((title) => [{ title, text: '', link: '/a' }]) },
    async ({ admin }) => ({
      read: async () => ({ forms: await admin(forms.listAssemblyFormsAsStaff, {}) }),
    }),
  ),
  noEdit('It stores nothing', replacements.tryReplacement, measuring.trySizes),
  noEdit('One step, which the button names', api.solveMisfit),
  noEdit('It adds a record', replacements.orderReplacement, api.createAssemblyOrder),
  noEdit(
    'A step on the lines, version or fingerprint that was shown',
    ...[
      api.handOverAssembly,
      closing.saveSignatures,
      closing.confirmQuote,
      measuring.correctSizes,
      measuring.releaseOrder,
    ],
  ),
];
