import { array, type Infer, object, string } from 'superstruct';
import { isUrl } from '../../text/url.ts';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { list, Nothing, requiredText, text } from '../fields.ts';

export const MAX_ASSEMBLY_FORMS = 12;

const AssemblyForm = object({ title: string(), text: string(), link: string() });
export type AssemblyForm = Infer<typeof AssemblyForm>;

const isLink = (typed: string): boolean =>
  /^(\/(?![/\\])|mailto:|tel:)\S+$/i.test(typed) || (/^https?:\/\/\S+$/i.test(typed) && isUrl(typed));
const Link = text(500, (typed) => isLink(typed) || 'Vul een webadres in, zoals https://www.example.com/formulier.');

export const listAssemblyForms = endpoint({
  method: 'GET',
  path: '/api/assembly-forms',
  summary: 'The forms that every assembly order links to, such as a complaint form',
  access: 'assembly',
  input: Nothing,
  output: array(AssemblyForm),
});

export const listAssemblyFormsAsStaff = endpoint({
  ...listAssemblyForms,
  path: '/api/admin/assembly-forms',
  access: 'admin',
});

export const saveAssemblyForms = endpoint({
  method: 'PUT',
  path: '/api/admin/assembly-forms',
  summary: 'Replaces the assembly forms',
  access: 'admin',
  input: object({
    forms: list(object({ title: requiredText(100), text: text(300), link: Link }), MAX_ASSEMBLY_FORMS),
    ...editing,
  }),
  output: array(AssemblyForm),
});
