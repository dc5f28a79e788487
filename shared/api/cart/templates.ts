import { array, boolean, type Infer, integer, literal, nullable, object, optional, string, unknown } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { ById, Nothing, requiredText, Success } from '../fields.ts';
import { AnswersShape, Line } from '../line.ts';

/** Per company. */
export const MAX_TEMPLATES = 200;
export const MAX_TEMPLATE_NAME = 100;
export const MAX_TEMPLATE_DESCRIPTION = 1000;

export const Template = object({
  id: integer(),
  /** The product's slug. */
  type: string(),
  name: string(),
  description: string(),
  options: array(object({ title: string(), value: string() })),
  created_by_user: nullable(object({ first_name: string(), last_name: string() })),
  created_at: string(),
  /** Whether a newer catalogue changed its answers or its price. `line.notice` says how. */
  xml_import_outdated: boolean(),
  /** Whether its product is still on sale. */
  available: boolean(),
  /** As it would be today. One that leaves steps open is not `makeable`, and has no price. */
  line: Line,
});
export type Template = Infer<typeof Template>;

export const saveTemplate = endpoint({
  method: 'POST',
  path: '/api/template/save',
  summary: "Saves a configuration, finished or not, for all of the company's users",
  access: 'ordering',
  idempotent: true,
  input: object({
    type: requiredText(100),
    name: requiredText(MAX_TEMPLATE_NAME),
    description: requiredText(MAX_TEMPLATE_DESCRIPTION),
    answers: optional(AnswersShape),
    /** In place of `answers`: `{featureCode, value, optionCode}` entries, or JSON text of them. */
    data: optional(unknown()),
  }),
  output: object({ success: literal(true), id: integer() }),
});

export const listTemplates = endpoint({
  method: 'GET',
  path: '/api/template',
  summary: "The company's templates, newest first, checked against the live catalogue",
  access: 'ordering',
  input: Nothing,
  output: object({ templates: array(Template) }),
});

export const getTemplate = endpoint({
  method: 'GET',
  path: '/api/template/:id',
  summary: 'One template, checked against the live catalogue',
  access: 'ordering',
  input: ById,
  output: Template,
});

export const deleteTemplate = endpoint({
  method: 'DELETE',
  path: '/api/template/:id',
  summary: 'Deletes a template',
  access: 'ordering',
  input: ById,
  output: Success,
});
