import { atom, type ReadableAtom } from 'nanostores';
import { type Api, ApiError, newId } from '../api/client.ts';
import type { Question } from '../api/quotes/questions.ts';
import type { Quote } from '../api/quotes/quote.ts';
import { changeQuoteLines } from '../api/quotes/quote-lines.ts';
import { getQuote, updateQuote } from '../api/quotes/quotes.ts';
import { only, same } from '../api/values.ts';
import { askedQuestions } from '../quotes/questions.ts';
import { answerKey, answersIn, flattened, lineChanges, quoteChanges, type Values, valuesOf } from '../quotes/values.ts';
import { type AutosaveStore, createAutosave, type Saving } from './autosave.ts';
import type { EditDraft } from './edit-draft.ts';

export interface Basis {
  id: number;
  version: number;
  editor: string;
}

/** One quote while it is open: what is typed saves itself, and every other write takes its turn between those saves. */
export interface QuoteEditor {
  /** As the server last gave it. */
  $quote: ReadableAtom<Quote>;
  /** The user has chosen to change this sent revision. */
  $unlocked: ReadableAtom<boolean>;
  form: AutosaveStore<Values>;
  unlock(): void;
  /** Runs a call after the pending saves, and shows the quote that it answers with; after a 409, the current one. */
  write(call: (basis: Basis) => Promise<Quote>): Promise<Quote>;
  /** Saves what is pending, and reads the quote again. */
  reload(): Promise<Quote>;
}

function upgraded(draft: EditDraft<Values>): EditDraft<Values> {
  return {
    ...draft,
    read() {
      const kept = draft.read();
      return kept && { ...kept, changes: flattened(kept.changes), held: flattened(kept.held ?? {}) };
    },
  };
}

export function createQuoteEditor(
  api: Api,
  initial: Quote,
  questions: Question[],
  draft?: EditDraft<Values>,
): QuoteEditor {
  const { id } = initial;
  const editor = newId();
  const $quote = atom(initial);
  const $unlocked = atom(false);
  /** It stays behind while someone else's sending has not been unlocked, so that no late save undoes it. */
  let version = initial.version;
  const basis = (): Basis => ({ id, version, editor });
  const askedIn = (quote: Quote): string[] =>
    askedQuestions(questions, quote.question_answers).map((question) => answerKey(question.id));

  /** Returns the values to take over. An answer to a question that is no longer asked stays on the page. */
  function show(next: Quote): Partial<Values> {
    const { status, revision } = $quote.get();
    // After sending, the next change is again a deliberate one.
    if (next.status !== status || next.revision !== revision) $unlocked.set(false);
    if (next.status !== 'Verstuurd' || $unlocked.get()) version = next.version;
    $quote.set(next);
    return { ...Object.fromEntries(askedIn(next).map((name) => [name, ''])), ...valuesOf(next) };
  }

  async function save(changes: Partial<Values>, { base, keepalive, accept }: Saving<Values>): Promise<void> {
    // The server has dropped those answers, and takes them back if their question is asked again.
    const asked = askedIn($quote.get());
    const isDormant = (name: keyof Values): boolean => name.startsWith('question_answers.') && !asked.includes(name);
    const dormant = answersIn(changes).length > 0 ? only(form.$values.get(), isDormant) : {};
    const lines = lineChanges($quote.get(), changes, base);
    const fields = quoteChanges(
      { ...dormant, ...changes },
      only(base, (name) => !isDormant(name)),
    );
    let saved: Partial<Values> = {};
    if (lines.length > 0) saved = show(await api(changeQuoteLines, { ...basis(), lines }, { keepalive }));
    if (fields) saved = show(await api(updateQuote, { ...basis(), ...fields }, { keepalive }));
    // The server tidies text, which must not happen to a field while it is typed in.
    accept(only(saved, (name) => !(name in changes) || name === 'images' || same(changes[name], base[name])));
  }

  const form: AutosaveStore<Values> = createAutosave({
    initial: valuesOf(initial),
    version: () => $quote.get().version,
    draft: draft && upgraded(draft),
    save,
  });

  const write: QuoteEditor['write'] = (call) =>
    form.enqueue(async () => {
      try {
        form.accept(show(await call(basis())));
        return $quote.get();
      } catch (error) {
        if (error instanceof ApiError && error.status === 409) form.accept(show(await api(getQuote, { id })));
        throw error;
      }
    });

  return {
    $quote,
    $unlocked,
    form,
    write,
    reload: () => write(() => api(getQuote, { id })),
    unlock(): void {
      version = $quote.get().version;
      $unlocked.set(true);
    },
  };
}
