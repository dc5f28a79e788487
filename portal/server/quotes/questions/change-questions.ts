import type { InputOf } from '../../../../shared/api/endpoint.ts';
import * as api from '../../../../shared/api/quotes/questions.ts';
import { MAX_QUESTION_DEPTH, MAX_QUESTIONS, type Question } from '../../../../shared/api/quotes/questions.ts';
import { allQuestions } from '../../../../shared/quotes/questions.ts';
import { nextNumber } from '../../core/db/counters.ts';
import { lock } from '../../core/db/transaction.ts';
import { bit, toJson } from '../../core/db/values.ts';
import { mergeEdit } from '../../core/http/edit.ts';
import { found, invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { readQuestions } from './read-questions.ts';
import { texts } from './texts.ts';

type Given = InputOf<typeof api.saveQuestion>;

async function lockedQuestions(tx: Services): Promise<Question[]> {
  await lock(tx, 'questions');
  return allQuestions(await readQuestions(tx));
}

function optionsOf({ type, options = [] }: Given): string[] {
  if (type !== 'multiple_choice') return type === 'yes_no' ? texts.yesNo : [];
  const distinct = [...new Set(options.filter(Boolean))];
  if (distinct.length < 2) throw invalid('options', texts.fewOptions);
  return distinct;
}

function depthOf(all: Question[], id: number | null): number {
  const question = all.find((candidate) => candidate.id === id);
  return question ? 1 + depthOf(all, question.parent_question_id) : 0;
}

/** No change may leave a follow-up question that can never be asked. */
export async function saveQuestion(tx: Services, author: Author, input: Given): Promise<number> {
  const all = await lockedQuestions(tx);
  const before = input.id ? found(all.find(({ id }) => id === input.id)) : null;
  const typed = before?.type === 'multiple_choice' ? before.options : [];
  const given = mergeEdit(api.saveQuestion.input, input, before ? { ...before, options: typed } : {});
  const options = optionsOf(given);
  const parent_question_id = before ? before.parent_question_id : (given.parent_question_id ?? null);
  const parent = all.find(({ id }) => id === parent_question_id);
  const parent_answer = parent ? (given.parent_answer ?? before?.parent_answer ?? '') : null;
  const orphan = before?.child_questions.find((child) => !options.includes(child.parent_answer ?? ''));

  if (!before && all.length >= MAX_QUESTIONS) throw invalid('question', texts.full);
  if (parent_question_id && !parent) throw invalid('parent_question_id', texts.noParent);
  if (depthOf(all, parent_question_id) >= MAX_QUESTION_DEPTH) throw invalid('parent_question_id', texts.deep);
  if (parent && !parent.options.includes(parent_answer ?? '')) throw invalid('parent_answer', texts.parentAnswer);
  if (orphan) throw invalid('type', texts.orphaned(orphan.question, orphan.parent_answer ?? ''));

  const { question, description = '', type } = given;
  const values = {
    question,
    description,
    type,
    options: toJson(options),
    required: bit(given.required),
    parent_answer,
  };
  const { id } = await (before
    ? tx.db.updateTable('quote_questions').set(values).where('id', '=', before.id).returning('id')
    : tx.db
        .insertInto('quote_questions')
        .values({ ...values, parent_question_id, position: await nextNumber(tx, 'question') })
        .returning('id')
  ).executeTakeFirstOrThrow();
  await record(tx, author, { action: 'question.saved', subject_id: id });
  return id;
}

export async function moveQuestion(tx: Services, author: Author, id: number, direction: 'up' | 'down'): Promise<void> {
  const all = await lockedQuestions(tx);
  const moved = found(all.find((question) => question.id === id));
  const siblings = all.filter(({ parent_question_id }) => parent_question_id === moved.parent_question_id);
  const other = siblings[siblings.indexOf(moved) + (direction === 'up' ? -1 : 1)];
  if (!other) return;
  const pair = await tx.db
    .selectFrom('quote_questions')
    .select(['id', 'position'])
    .where('id', 'in', [id, other.id])
    .execute();
  for (const { id: from, position } of pair)
    await tx.db
      .updateTable('quote_questions')
      .set({ position })
      .where('id', '=', from === id ? other.id : id)
      .execute();
  await record(tx, author, { action: 'question.moved', subject_id: id });
}

export async function deleteQuestion(tx: Services, author: Author, id: number): Promise<void> {
  found((await lockedQuestions(tx)).find((question) => question.id === id));
  await tx.db.deleteFrom('quote_questions').where('id', '=', id).execute();
  await record(tx, author, { action: 'question.deleted', subject_id: id });
}
