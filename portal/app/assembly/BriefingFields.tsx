import type { ReactElement } from 'react';
import type { Briefing } from '../../../shared/api/assembly/assembly.ts';
import type { CustomerFields } from '../../../shared/api/customers/customers.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { listAssemblyPartners } from '../../../shared/api/quotes/quotes.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { fullName } from '../../../shared/text/names.ts';
import { Select, TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { CustomerInputs } from '../customers/CustomerInputs.tsx';
import { DateField } from '../kit/DateField.tsx';
import { Photos } from '../kit/photos/Photos.tsx';
import type { FormState } from '../kit/useForm.ts';
import { useQuery } from '../kit/useQuery.ts';
import { labels, briefingTexts as texts } from './texts.ts';

export interface BriefingValues extends CustomerFields {
  user_id: string;
  content: string;
  images: string[];
  desired_installation_date: string;
  desired_installation_comment: string;
}

export function briefingValues(customer: CustomerFields, assembly: Briefing = {}): BriefingValues {
  return {
    ...customer,
    user_id: String(assembly.user_id ?? ''),
    content: assembly.content ?? '',
    images: assembly.images ?? [],
    desired_installation_date: assembly.desired_installation_date ?? '',
    desired_installation_comment: assembly.desired_installation_comment ?? '',
  };
}

/** A field that is left out stays out. */
export function briefingInput(values: Partial<BriefingValues>): {
  assembly: Briefing;
  customer: Partial<CustomerFields>;
} {
  const {
    user_id,
    content,
    images,
    desired_installation_date: day,
    desired_installation_comment,
    ...customer
  } = values;
  return {
    customer,
    assembly: {
      ...{ content, images, desired_installation_comment },
      user_id: user_id === undefined ? undefined : Number(user_id) || null,
      desired_installation_date: day === '' ? null : day,
    },
  };
}

/** What the dealer tells the fitter: who, where, when and how. */
export function BriefingFields({ form }: { form: FormState<BriefingValues> }): ReactElement {
  const { data: partners, error } = useQuery(listAssemblyPartners, {});
  const partner = form.field('user_id');
  return (
    <>
      <div className="fields">
        <Select
          className="span"
          label={labels.partner}
          hint={error !== undefined ? messageOf(error) : partners?.length === 0 && texts.noPartners}
          {...partner}
          value={partners?.some(({ id }) => `${id}` === partner.value) ? partner.value : ''}
        >
          <option value="" disabled>
            {texts.choose}
          </option>
          {partners?.map((person) => (
            <option key={person.id} value={person.id}>
              {fullName(person)}
            </option>
          ))}
        </Select>
        <CustomerInputs field={form.field} />
        <DateField
          label={labels.desired}
          optional
          hint={texts.desiredHint}
          {...form.field('desired_installation_date')}
        />
        <TextField
          label={texts.desiredComment}
          optional
          maxLength={500}
          {...form.field('desired_installation_comment')}
        />
      </div>
      <TextArea
        label={labels.instruction}
        optional
        hint={texts.instructionHint}
        rows={3}
        maxLength={MAX_COMMENT}
        {...form.field('content')}
      />
      <Photos label={labels.images} optional paths={form.values.images} onChange={(images) => form.set({ images })} />
    </>
  );
}
