import { object, string } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { Nothing } from './fields.ts';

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
  summary: 'Answers 200 while the database does, and 503 otherwise',
});
