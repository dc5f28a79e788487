import type { Question } from '../../../../shared/api/quotes/questions.ts';
import { fromJson } from '../../core/db/values.ts';
import type { Services } from '../../core/services.ts';

/** The questions that are always asked, each with those that follow from it. */
export async function readQuestions(services: Services): Promise<Question[]> {
  const rows = await services.db.selectFrom('quote_questions').selectAll().orderBy('position').orderBy('id').execute();
  const under = (parent: number | null): Question[] =>
    rows
      .filter((row) => row.parent_question_id === parent)
      .map(({ position: _, ...row }) => ({
        ...row,
        options: fromJson(row.options),
        required: row.required === 1,
        child_questions: under(row.id),
      }));
  return under(null);
}
