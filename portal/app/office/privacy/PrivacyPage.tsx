import { SearchX, UserSearch } from 'lucide';
import { type ReactElement, useState } from 'react';
import { findPersonalRecords, MIN_SEARCH } from '../../../../shared/api/office/privacy.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SearchField } from '../../kit/SearchField.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { Records } from './Records.tsx';
import { texts } from './texts.ts';

export default function PrivacyPage(): ReactElement {
  // Not in the address, which a browser's history and a proxy's log would keep.
  const [search, setSearch] = useState('');
  const asked = search.trim().length >= MIN_SEARCH;
  const query = useQuery(findPersonalRecords, asked ? { search } : null);
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle} />
      <div className="stack" aria-busy={query.loading}>
        <div className="toolbar">
          <SearchField label={texts.search} value={search} onValue={setSearch} />
        </div>
        {query.data?.more && <Notice tone="warning">{texts.more}</Notice>}
        {asked ? (
          <Loaded query={query} inline>
            {({ records }) =>
              records.length > 0 ? (
                <Records key={search} records={records} onErased={query.reload} />
              ) : (
                <Card flush>
                  <EmptyState icon={SearchX} title={texts.none} text={texts.noneText} />
                </Card>
              )
            }
          </Loaded>
        ) : (
          <Card flush>
            <EmptyState icon={UserSearch} title={texts.start} text={texts.startText} />
          </Card>
        )}
      </div>
    </>
  );
}
