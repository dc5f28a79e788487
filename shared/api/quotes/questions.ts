import { array, boolean, enums, integer, lazy, nullable, object, optional, type Struct, string } from 'superstruct';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Flag, Id, list, Nothing, requiredText, text } from '../fields.ts';

export const QUESTION_TYPES = ['open', 'yes_no', 'multiple_choice'] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

export const MAX_QUESTIONS = 200;
export const MAX_QUESTION_DEPTH = 5;
export const MAX_ANSWER = 1000;

export interface Question {
  id: number;
  question: string;
  description: string;
  type: QuestionType;
  /** The answers to choose from: 'Ja' and 'Nee' for `yes_no`, and none for `open`. */
  options: string[];
  required: boolean;
  parent_question_id: number | null;
  /** It is asked only when its parent has this answer. */
  parent_answer: string | null;
  child_questions: Question[];
}

const QuestionShape: Struct<Question, unknown> = object({
  id: integer(),
  question: string(),
  description: string(),
  type: enums(QUESTION_TYPES),
  options: array(string()),
  required: boolean(),
  parent_question_id: nullable(integer()),
  parent_answer: nullable(string()),
  child_questions: array(lazy(() => QuestionShape)),
}) as unknown as Struct<Question, unknown>;

const Questions = object({ questions: array(QuestionShape) });

export const listQuestions = endpoint({
  method: 'GET',
  path: '/api/quotation-questions',
  summary: 'The intake questions, each with those that follow from it',
  access: 'quotes',
  input: Nothing,
  output: Questions,
});

export const listQuestionsAsStaff = endpoint({ ...listQuestions, path: '/api/admin/questions', access: 'admin' });

export const saveQuestion = endpoint({
  method: 'POST',
  path: '/api/admin/questions',
  summary: 'Adds an intake question, or with `id` changes it',
  access: 'admin',
  idempotent: true,
  input: object({
    id: optional(nullable(Id)),
    question: requiredText(200),
    description: optional(text(500)),
    type: enums(QUESTION_TYPES),
    options: optional(list(text(100), 30)),
    required: Flag,
    /** A question stays under the parent that it was made for. */
    parent_question_id: optional(nullable(Id)),
    parent_answer: optional(nullable(text(100))),
    ...editing,
  }),
  output: Questions,
});

export const moveQuestion = endpoint({
  method: 'POST',
  path: '/api/admin/questions/:id/move',
  summary: 'Swaps an intake question with its neighbour',
  access: 'admin',
  input: object({ id: Id, direction: enums(['up', 'down']) }),
  output: Questions,
});

export const deleteQuestion = endpoint({
  method: 'DELETE',
  path: '/api/admin/questions/:id',
  summary: 'Removes an intake question and those that follow from it. Answers that were given stay',
  access: 'admin',
  input: ById,
  output: Questions,
});
