import type { LineDraft } from '../api/line.ts';
import { same } from '../api/values.ts';
import { RETRY_MS } from './attempts.ts';
import type { Draft } from './draft.ts';
import type { LineKeeper } from './ports.ts';
import { isUnanswered } from './refusals.ts';

/** A line that was sent without an answer coming back. */
interface Unanswered {
  id: string;
  /** Null once it has been sent in more than one form, since nobody knows which arrived. */
  content: object | null;
  at: number;
}

const contentOf = ({ id: _, expected_cents: __, ...content }: LineDraft): object => content;

/**
 * Makes adding to a keeper on the server safe to repeat, also after a reload. A line that equals one without an answer
 * gets that one's id, and one that comes again under its id in another form corrects what may have arrived.
 */
export function addingOnce(keeper: LineKeeper, draft: Draft<Unanswered[]>): LineKeeper {
  let unanswered = draft.read() ?? [];
  function keep(next: Unanswered[]): void {
    unanswered = next;
    draft.write(next.length > 0 ? next : null);
  }
  return {
    ...keeper,
    async add(given) {
      const [before, others] = [unanswered, new Set(unanswered)];
      const at = Date.now();
      const tries = given.map((line) => {
        const content = contentOf(line);
        const isTwin = (other: Unanswered): boolean =>
          other.at > at - RETRY_MS && same(other.content, content) && given.every(({ id }) => id !== other.id);
        const earlier = [...others].find(({ id }) => id === line.id) ?? [...others].find(isTwin);
        if (earlier) others.delete(earlier);
        const revised = earlier && !same(earlier.content, content);
        return { line: { ...line, id: earlier?.id ?? line.id }, content: revised ? null : content };
      });
      keep([...others, ...tries.map(({ line: { id }, content }) => ({ id, content, at }))]);
      try {
        const lines = await keeper.add(tries.map(({ line }) => line));
        const revised = tries.filter(({ line, content }) => !content && lines.some(({ id }) => id === line.id));
        const result = revised.length > 0 ? await keeper.change(revised.map(({ line }) => line)) : lines;
        keep([...others]);
        return result;
      } catch (error) {
        if (!isUnanswered(error)) keep(before);
        throw error;
      }
    },
  };
}
