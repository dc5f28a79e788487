import type { ReactElement } from 'react';
import { listDealerNames } from '../../../../shared/api/accounts/dealers.ts';
import { Select } from '../../../../widget/ui/Field.tsx';
import { DateField } from '../../kit/DateField.tsx';
import type { List } from '../../kit/useList.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { labels, texts } from './texts.ts';
import './desk.css';

export const FILTERS = ['company_id', 'date_from', 'date_to'] as const;

/** A dealer and a period, for a list's toolbar. */
export function Filters({ list }: { list: Pick<List<unknown, (typeof FILTERS)[number]>, 'filter'> }): ReactElement {
  const dealers = useQuery(listDealerNames, {}).data ?? [];
  return (
    <>
      <Select className="desk-filter" label={labels.dealer} hideLabel {...list.filter('company_id')}>
        <option value="">{texts.allDealers}</option>
        {dealers.map(({ id, name, place }) => (
          <option key={id} value={id}>
            {[name, place].filter(Boolean).join(', ')}
          </option>
        ))}
      </Select>
      <div className="desk-period">
        <DateField label={texts.from} {...list.filter('date_from')} />
        <DateField label={texts.to} {...list.filter('date_to')} />
      </div>
    </>
  );
}
