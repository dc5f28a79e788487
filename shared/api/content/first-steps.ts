import { array, boolean, enums, type Infer, nullable, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Flag, Nothing, Success } from '../fields.ts';

/** The manufacturer's steps, or a dealer's. */
export const Guide = enums(['desk', 'dealer']);
export type Guide = Infer<typeof Guide>;

export const FirstStep = object({
  title: string(),
  note: string(),
  /** Where it is done; null while it waits for someone else. */
  link: nullable(object({ label: string(), href: string() })),
  done: boolean(),
});
export type FirstStep = Infer<typeof FirstStep>;

export const listFirstSteps = endpoint({
  method: 'GET',
  path: '/api/first-steps',
  summary: "A guide's steps; without `all`, none once they are done or the user has closed it",
  access: 'account',
  input: object({ guide: Guide, all: optional(Flag) }),
  output: array(FirstStep),
});

export const closeFirstSteps = endpoint({
  method: 'DELETE',
  path: '/api/first-steps',
  summary: 'Closes a guide for this user',
  access: 'account',
  input: object({ guide: Guide }),
  output: Success,
});

export const reopenFirstSteps = endpoint({
  ...closeFirstSteps,
  method: 'POST',
  summary: 'Shows a closed guide to this user again',
});

export const listUnused = endpoint({
  method: 'GET',
  path: '/api/unused',
  summary: "The links of the pages that have nothing for the user's company, and so stay out of menus",
  access: 'account',
  input: Nothing,
  output: array(string()),
});
