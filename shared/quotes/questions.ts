import type { Question } from '../api/quotes/questions.ts';

export interface GivenAnswer {
  question_id: number;
  answer: string;
}

/** Empty when there is none, or when it is no longer among the options. */
export function answerTo({ id, type, options }: Question, answers: GivenAnswer[]): string {
  const answer = answers.find(({ question_id }) => question_id === id)?.answer ?? '';
  return type === 'open' || options.includes(answer) ? answer : '';
}

export function followUpsOf(question: Question, answers: GivenAnswer[]): Question[] {
  const answer = answerTo(question, answers).trim();
  return question.child_questions.filter(({ parent_answer }) => parent_answer === answer);
}

/** The questions that these answers lead to, in reading order. */
export function askedQuestions(questions: Question[], answers: GivenAnswer[]): Question[] {
  return questions.flatMap((question) => [question, ...askedQuestions(followUpsOf(question, answers), answers)]);
}

export function allQuestions(questions: Question[]): Question[] {
  return questions.flatMap((question) => [question, ...allQuestions(question.child_questions)]);
}

/** The required ones that are asked and have no answer. */
export function openQuestions(questions: Question[], answers: GivenAnswer[]): Question[] {
  return askedQuestions(questions, answers).filter(
    (question) => question.required && answerTo(question, answers).trim() === '',
  );
}
