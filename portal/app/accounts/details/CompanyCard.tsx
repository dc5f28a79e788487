import type { ReactElement } from 'react';
import { type CompanyContact, type Details, updateDetails } from '../../../../shared/api/accounts/account.ts';
import { api } from '../../core/api.ts';
import { Facts } from '../../kit/Facts.tsx';
import { EditableCard } from './EditableCard.tsx';
import { CompanyFields, companyFacts } from './fields.tsx';
import { texts } from './texts.ts';

interface CompanyCardProps {
  company: CompanyContact;
  onSaved(details: Details): Promise<void>;
}

export function CompanyCard({ company, onSaved }: CompanyCardProps): ReactElement {
  return (
    <EditableCard
      title={texts.company}
      subtitle={texts.companyNote}
      values={company}
      save={(edited) => api(updateDetails, { type: 'dealer', ...edited() }).then(onSaved)}
      fields={({ field }) => <CompanyFields field={field} />}
    >
      <Facts columns={2} facts={companyFacts(company)} />
    </EditableCard>
  );
}
