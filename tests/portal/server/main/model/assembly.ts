import { expect } from 'vitest';
import { getAssemblyOrder, planAssembly, saveAssemblyOrder } from '../../../../../shared/api/assembly/assembly.ts';
import { uploadPhotos } from '../../../../../shared/api/quotes/photos.ts';
import { getAttempt } from '../../../../../shared/api/system.ts';
import { createAutosave } from '../../../../../shared/stores/autosave.ts';
import { createEditDraft } from '../../../../../shared/stores/edit-draft.ts';
import { createForm } from '../../../../../shared/stores/form.ts';
import { assemblyOrder } from '../../../../support/assembly.ts';
import { memoryStorage } from '../../../../support/network.ts';
import { phonePhoto } from '../../../../support/quotes.ts';
import { createIntents, expectOnce, NEVER, overruleForm } from './model.ts';

const photo = await phonePhoto('klaar.jpg', [16, 12]);
const planningOf = ({ planned_date, planned_from }) => ({ planned_date, planned_from });
const moment = (minutes) => new Date(Date.UTC(2090, 0, minutes, 0, minutes)).toISOString();

/** The adviser and the fitter. */
export async function assemblyWorld({ clients: [adviser, , fitter], connect, next, server }) {
  const { id } = await assemblyOrder(adviser, server.ids.users.monteur);
  let last = await adviser(planAssembly, { id, planned_date: '2089-01-01', planned_from: '00:00' });
  const [comments, added, removed] = [new Set<string>(), new Set<string>(), new Set<string>()];

  function page(user) {
    const api = connect(user);
    const intents = createIntents();
    const tab = memoryStorage();
    let refused: unknown;
    let [plan, comment, photos] = [];

    function open() {
      plan = createForm({
        initial: planningOf(last),
        draft: createEditDraft('plan', { tab }),
        async submit(_, { edited }) {
          refused = null;
          const saved = await api(planAssembly, { ...edited(), id }).catch((error) => {
            refused = error;
            throw error;
          });
          plan.reset(planningOf(saved));
        },
      });
      comment = createForm({
        initial: { comment: '' },
        draft: createEditDraft('comment', { tab }),
        arrived: async (key) => (await api(getAttempt, { key })).arrived,
        async submit(values, options) {
          await api(saveAssemblyOrder, { id, ...values }, options);
          comments.add(values.comment);
          comment.reset({ comment: '' });
        },
      });
      photos = createAutosave({
        initial: { photos: last.assembly.photos },
        draft: createEditDraft('photos', { tab }),
        async save(assembly, { base, accept }) {
          accept({
            photos: (await api(saveAssemblyOrder, { id, assembly, base: { assembly: base } })).assembly.photos,
          });
        },
      });
    }
    open();

    function type(n) {
      const name = n % 2 ? 'planned_date' : 'planned_from';
      const value = n % 2 ? moment(next()).slice(0, 10) : moment(next()).slice(11, 16);
      intents.type(name, plan.$state.get().values[name], value);
      plan.set({ [name]: value });
    }
    const savePlan = () => (plan.$state.get().offer ? overruleForm(plan, refused, intents) : plan.submit());
    const shown = () => photos.$values.get().photos;
    const actions = [
      type,
      (n) => type(n) ?? plan.submit(),
      savePlan,
      async () => {
        if (!comment.$state.get().changed) comment.set({ comment: `Opmerking ${next()}` });
        await comment.submit();
      },
      async (n) => {
        if (n % 3 === 0 && shown().length > 0) {
          removed.add(shown()[0]);
          photos.change({ photos: shown().slice(1) }, NEVER);
        } else if (added.size < 20) {
          const [path] = (await user(uploadPhotos, { files: [photo] })).paths;
          added.add(path);
          photos.change({ photos: [...shown(), path] }, NEVER);
        }
        await photos.flush();
      },
      async () => {
        open();
        await comment.recover();
      },
    ];
    return {
      intents,
      actions,
      after: (stored) => plan.$state.get().changed || intents.saved(stored),
      async finish() {
        if (comment.$state.get().changed) await comment.submit();
        if (plan.$state.get().changed) await savePlan();
        return !(await photos.flush()) || plan.$state.get().changed || comment.$state.get().changed;
      },
    };
  }

  return {
    pages: [page(adviser), page(fitter)],
    async read() {
      last = await adviser(getAssemblyOrder, { id });
      expectOnce(
        last.comments.map(({ text }) => text),
        comments,
      );
      return planningOf(last);
    },
    end: () => expect(last.assembly.photos.toSorted()).toEqual([...added].filter((path) => !removed.has(path)).sort()),
  };
}
