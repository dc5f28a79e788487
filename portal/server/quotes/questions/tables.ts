import type { Generated } from 'kysely';
import type { QuestionType } from '../../../../shared/api/quotes/questions.ts';
import type { Bit, Json } from '../../core/db/values.ts';

export interface QuestionTable {
  id: Generated<number>;
  parent_question_id: number | null;
  parent_answer: string | null;
  position: number;
  question: string;
  description: string;
  type: QuestionType;
  options: Json<string[]>;
  required: Bit;
}

declare module '../../core/db/schema.ts' {
  interface Tables {
    quote_questions: QuestionTable;
  }
}
