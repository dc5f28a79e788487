import type { BookEntry, EntryAnswers, ImportAnswers } from '../../../../shared/api/catalogue/admin.ts';
import type { Draft } from '../admin/draft.ts';
import type { Item } from '../items.ts';
import type { Found } from './found.ts';

/** Something that was found in a book, with where it goes. */
export interface Planning {
  found: Found;
  /** With what the entries before it would change. */
  draft: Draft;
  /** The entry's own, over those for the book. */
  answers: EntryAnswers & Pick<ImportAnswers, 'basis'>;
  /** The item that it becomes. */
  item: string;
}

/** What taking it in would do. Without `changes` nothing can be said yet. */
export interface Plan
  extends Partial<Pick<BookEntry, 'summary' | 'warnings' | 'notes' | 'settings' | 'grid' | 'rows'>> {
  changes?: Map<string, Item | undefined>;
  /** In place of those of the reader. */
  questions?: BookEntry['questions'];
  faults?: Found['faults'];
}

export const questionsOf = ({ questions }: Found): BookEntry['questions'] =>
  questions.map(({ ask, cause, kinds }) => ({ ask, text: cause.nl, ...(kinds && { kinds }) }));
