import { array, boolean, object, optional, string, unknown } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Nothing, requiredText } from './fields.ts';

export const getHealth = endpoint({
  method: 'GET',
  path: '/healthz',
  summary: 'Answers while the process is alive',
  access: 'open',
  input: Nothing,
  output: object({ status: string() }),
});

export const getReadiness = endpoint({
  ...getHealth,
  path: '/readyz',
  summary: 'Answers 200 while the database does, and 503 otherwise. `failing` names what else hangs or fails',
  output: object({ status: string(), failing: optional(array(string())) }),
});

export const getAttempt = endpoint({
  method: 'GET',
  path: '/api/attempts',
  summary: "Whether the user's call with this `Idempotency-Key` did its work, and the result that it stored",
  access: 'account',
  input: object({ key: requiredText(200) }),
  output: object({ arrived: boolean(), answer: unknown() }),
});
