import { expect } from 'vitest';
import { newId } from '../../../../../shared/api/client.ts';
import { addQuoteLines } from '../../../../../shared/api/quotes/quote-lines.ts';
import { getQuote, getTimeline, sendQuote } from '../../../../../shared/api/quotes/quotes.ts';
import { only } from '../../../../../shared/api/values.ts';
import { valuesOf } from '../../../../../shared/quotes/values.ts';
import { createEditDraft } from '../../../../../shared/stores/edit-draft.ts';
import { createQuoteEditor } from '../../../../../shared/stores/quote-editor.ts';
import { conflictsOf, withTheirs } from '../../../../../shared/stores/refusals.ts';
import { memoryStorage } from '../../../../support/network.ts';
import { readyQuote } from '../../../../support/quotes.ts';
import { smallLine } from '../../../../support/small-catalogue.ts';
import { createIntents, expectOnce, NEVER, worked } from './model.ts';

const TYPED = /^(comment|place|follow_up_note|lines\..*\.quantity)$/;

export async function quoteWorld({ clients, connect, next }) {
  const [client] = clients;
  const { id } = await readyQuote(client);
  const confirmed = new Set<string>();
  let last = await client(getQuote, { id });
  let sendings = 0;

  function page(user) {
    const api = connect(user);
    const intents = createIntents();
    const tab = memoryStorage();
    const open = () => createQuoteEditor(api, last, [], createEditDraft('quote', { tab }));
    let editor = open();
    let adding = null;
    let sending = null;
    /** The sent revision that this user has chosen to change. */
    let unlocked = 0;
    const isSaved = () => ['idle', 'saved'].includes(editor.form.$state.get().status);

    function unlock() {
      const { status, revision } = editor.$quote.get();
      if (status !== 'Verstuurd') return;
      unlocked = revision;
      editor.unlock();
    }
    function type(n) {
      const values = editor.form.$values.get();
      const names = Object.keys(values).filter((name) => TYPED.test(name));
      const name = names[n % names.length];
      if (name !== 'follow_up_note') unlock();
      const value = name.startsWith('lines') ? next() + 1 : `Tekst ${next()}`;
      intents.type(name, values[name], value);
      editor.form.change({ [name]: value }, NEVER);
    }
    async function reload() {
      editor = open();
      const { form } = editor;
      const held = Object.keys(form.$held.get());
      intents.overrule(only(form.$values.get(), (name) => held.includes(name)));
      if (held.length > 0) {
        unlock();
        form.restoreHeld();
      }
      await form.flush();
    }
    async function decide() {
      const { status, error } = editor.form.$state.get();
      if (status !== 'conflict') return editor.form.flush();
      const conflicts = conflictsOf(error);
      if (!conflicts) return reload();
      intents.overrule(withTheirs(editor.form.$values.get(), conflicts));
      await editor.form.overrule();
    }
    async function add() {
      unlock();
      adding ??= smallLine({ reference: `Raam ${next()}` });
      if (!(await worked(editor.write((basis) => api(addQuoteLines, { ...basis, lines: [adding] }))))) return;
      confirmed.add(adding.reference);
      adding = null;
    }
    async function send() {
      if (!sending && !(await worked(editor.reload()))) return;
      if (!sending) sendings++;
      sending ??= { key: newId(), fingerprint: editor.$quote.get().fingerprint };
      const { key, fingerprint } = sending;
      const before = last.status;
      const outcome = await api(sendQuote, { id, fingerprint }, { idempotencyKey: key }).catch((error) => error);
      if (outcome.status !== 0) sending = null;
      const now = await client(getQuote, { id });
      if (before === 'Concept' && now.status === 'Verstuurd') expect(now.fingerprint).toBe(fingerprint);
    }
    return {
      intents,
      actions: [
        type,
        type,
        (n) => type(n) ?? editor.form.flush(),
        decide,
        decide,
        reload,
        add,
        (n) => (n % 3 ? decide() : send()),
      ],
      after(stored, before) {
        if (stored.revision > before.revision) expect(unlocked, 'a sending was undone unseen').toBe(before.revision);
        if (isSaved()) intents.saved(stored);
      },
      async finish() {
        await decide();
        if (adding && isSaved()) await add();
        return !isSaved() || !!adding;
      },
    };
  }

  return {
    pages: clients.slice(0, 2).map(page),
    async read() {
      last = await client(getQuote, { id });
      expectOnce(
        last.order_items.map(({ reference }) => reference),
        confirmed,
      );
      return { ...only(valuesOf(last), (name) => TYPED.test(name)), revision: last.revision };
    },
    async end() {
      const mailed = (await client(getTimeline, { id })).filter(({ action }) => /^quote\.(re)?sent$/.test(action));
      expect(mailed.length).toBeLessThanOrEqual(sendings);
    },
  };
}
