import { type AssemblyForm, saveAssemblyForms } from '../../../shared/api/assembly/assembly-forms.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { lockContent } from '../content/revision.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { ASSEMBLY_FORM, readSettings, writeSettings } from '../core/settings.ts';

const keyOf = (name: string, index: number): string => `${ASSEMBLY_FORM}${name}_${index + 1}`;

/** The forms are site settings, three each: `assembly_complaint_form_title_1`, `…_text_1` and `…_link_1`. */
export async function readForms(services: Services): Promise<AssemblyForm[]> {
  const settings = await readSettings(services);
  const forms: AssemblyForm[] = [];
  const next = (name: keyof AssemblyForm): string => settings[keyOf(name, forms.length)] ?? '';
  while (next('title')) forms.push({ title: next('title'), text: next('text'), link: next('link') });
  return forms;
}

export function saveForms(
  services: Services,
  author: Author,
  given: InputOf<typeof saveAssemblyForms>,
): Promise<AssemblyForm[]> {
  return inTransaction(services, async (tx) => {
    await lockContent(tx);
    const { forms } = mergeEdit(saveAssemblyForms.input, given, { forms: await readForms(tx) });
    await tx.db.deleteFrom('settings').where('key', 'like', `${ASSEMBLY_FORM}%`).execute();
    const entries = forms.flatMap((form, index) =>
      Object.entries(form).map(([name, value]) => [keyOf(name, index), value]),
    );
    await writeSettings(tx, Object.fromEntries(entries));
    await record(tx, author, { action: 'settings.assembly_forms_changed', details: { forms } });
    return forms;
  });
}
