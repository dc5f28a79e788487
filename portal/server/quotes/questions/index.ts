import * as api from '../../../../shared/api/quotes/questions.ts';
import type { ServerArea } from '../../core/area.ts';
import { inTransaction } from '../../core/db/transaction.ts';
import { once } from '../../core/http/once.ts';
import { route } from '../../core/http/route.ts';
import type { Services } from '../../core/services.ts';
import { deleteQuestion, moveQuestion, saveQuestion } from './change-questions.ts';
import { readQuestions } from './read-questions.ts';

const all = async (services: Services): Promise<{ questions: api.Question[] }> => ({
  questions: await readQuestions(services),
});

export const questions: ServerArea = {
  routes: [
    route(api.listQuestions, ({ services }) => all(services)),
    route(api.listQuestionsAsStaff, ({ services }) => all(services)),
    route(api.saveQuestion, (call) => once(call, (tx) => saveQuestion(tx, call.actor, call.input).then(() => all(tx)))),
    route(api.moveQuestion, ({ services, actor, input }) =>
      inTransaction(services, (tx) => moveQuestion(tx, actor, input.id, input.direction).then(() => all(tx))),
    ),
    route(api.deleteQuestion, ({ services, actor, input }) =>
      inTransaction(services, (tx) => deleteQuestion(tx, actor, input.id).then(() => all(tx))),
    ),
  ],
};
