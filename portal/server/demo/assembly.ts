// Demo data: these customers and visits do not exist.
import type { AssemblyStatus } from '../../../shared/assembly/status.ts';
import { addDays, dayOf } from '../../../shared/text/dates.ts';
import { addComment } from '../assembly/add-comment.ts';
import { assembleOrder } from '../assembly/create-job.ts';
import { saveForms } from '../assembly/forms.ts';
import { addMisfits } from '../assembly/misfits.ts';
import { jobLines } from '../assembly/read-job.ts';
import { changeJob, findJob } from '../assembly/stored-job.ts';
import type { CompanyActor } from '../core/actor.ts';
import type { Services } from '../core/services.ts';
import { jobIdOfOrder } from '../orders/assembly-of.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';

/** By the customer of a demo order. The visit is so many days from today. */
const VISITS: [customer: string, made: number, AssemblyStatus, visit: number, instruction: string, said?: string][] = [
  ['Mevr. van Dijk', 50, 'installed', -21, 'De buren hebben de sleutel van de poort.', 'Werkt en is uitgelegd.'],
  ['Fam. Bos', 31, 'measuring_error', -2, 'Lange ladder mee voor de dakkapel.', 'Het kozijn is 40 mm smaller.'],
  ['Femke Toonbeeld', 22, 'scheduled', 2, 'Parkeren kan op de oprit. De hond blijft binnen.'],
  ['Fam. Dekker', 15, 'scheduled', 6, 'Stroompunt zit rechts boven het raam.', 'Klant is vanaf 8 uur thuis.'],
];

const FORMS = [
  { title: 'Klachtenformulier (demo)', text: 'Meld schade of een defect product.', link: 'https://example.com/klacht' },
  {
    title: 'Meerwerk (demo)',
    text: 'Geef werk door dat niet in de opdracht stond.',
    link: 'https://example.com/meerwerk',
  },
];

/** Signed quotes have their assembly orders already; some orders from the cart get one here. */
export async function fillAssembly(services: Services, ids: DemoIds): Promise<void> {
  const adviser = { id: ids.users.adviseur, impersonatorId: null, company: { id: ids.company } } as CompanyActor;
  const fitter = { id: ids.users.monteur, impersonatorId: null };
  await saveForms(daysAgo(services, 60), null, { forms: FORMS });
  for (const [index, [last_name, made, status, visit, content, said]] of VISITS.entries()) {
    const order = await services.db
      .selectFrom('orders')
      .select('id')
      .where('customer_name', '=', last_name)
      .executeTakeFirst();
    if (!order) continue;
    const customer = {
      ...{ last_name, email: `montage${index + 1}@example.com`, phone_number: `06 00 00 03 0${index}` },
      ...{
        street_name: 'Voorbeeldweg',
        house_number: `${index * 7 + 4}`,
        postcode: `381${index} GH`,
        place: 'Leusden',
      },
    };
    const input = { id: order.id, assembly: { user_id: fitter.id }, customer };
    const id =
      (await jobIdOfOrder(services, order.id)) ??
      (await assembleOrder(daysAgo(services, made), adviser, input, { quiet: true })).id;
    const tx = daysAgo(services, Math.max(1, -visit));
    const job = await findJob(tx, null, id);
    const wrong = status === 'measuring_error' ? (await jobLines(tx, job)).slice(0, 1) : [];
    await changeJob(tx, fitter, job, {
      ...{ action: 'status_changed', status, content },
      ...{ planned_date: addDays(dayOf(services.now()), visit), planned_from: '08:00', planned_until: '12:00' },
    });
    const comment = said ? await addComment(tx, fitter, job, said) : undefined;
    await addMisfits(
      tx,
      fitter,
      job,
      wrong.map((line) => line.id),
      comment,
    );
  }
}
