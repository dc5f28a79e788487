import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect } from 'react';
import { type Details, getDetails } from '../../../../shared/api/accounts/account.ts';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { session } from '../../core/api.ts';
import { useExtensions } from '../../core/extensions.ts';
import { Boundary } from '../../kit/Boundary.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { Extended } from '../../kit/Slot.tsx';
import { type Query, useQuery } from '../../kit/useQuery.ts';
import { ConfirmLoginHost } from '../confirm-login.tsx';
import { CompanyCard } from './CompanyCard.tsx';
import './details.css';
import { SecurityCards } from './SecurityCards.tsx';
import { texts } from './texts.ts';
import { UserCard } from './UserCard.tsx';

declare module '../../core/extensions.ts' {
  interface Slots {
    'account.cards': object;
  }
}

export default function DetailsPage(): ReactElement {
  const query = useQuery(getDetails, {});
  return (
    <>
      <PageHeader title={texts.title} />
      <Loaded query={query} lines={10}>
        {(details) => <Sections details={details} query={query} />}
      </Loaded>
      <ConfirmLoginHost />
    </>
  );
}

function Sections({ details, query }: { details: Details; query: Query<Details> }): ReactElement {
  const added = useExtensions('account.cards');
  const impersonating = useStore(session.$session)?.impersonating === true;
  useEffect(() => void document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  async function onSaved(saved: Details): Promise<void> {
    query.set(saved);
    await session.refresh();
  }
  const { dealer } = details;
  const sections = [
    {
      id: 'contact',
      title: texts.contact,
      card: <UserCard user={details.user} fixedEmail={impersonating} onSaved={onSaved} onChanged={query.reload} />,
    },
    ...(dealer
      ? [{ id: 'bedrijf', title: texts.company, card: <CompanyCard company={dealer} onSaved={onSaved} /> }]
      : []),
    { id: 'beveiliging', title: texts.security, card: <SecurityCards locked={impersonating} /> },
    ...added.map((extension) => ({
      ...extension.section,
      card: <Extended extension={extension} props={{}} placeholder={<Skeleton lines={4} />} />,
    })),
  ];
  return (
    <div className="account-page">
      <div className="stack">
        {sections.map(({ id, card }) => (
          <div key={id} id={id} className="stack" data-section>
            <Boundary>{card}</Boundary>
          </div>
        ))}
      </div>
      <nav className="account-index sticky" aria-label={texts.index}>
        {sections.map(({ id, title }) => (
          <a key={id} href={`#${id}`}>
            {title}
          </a>
        ))}
      </nav>
    </div>
  );
}
