import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect } from 'react';
import { mayEnter } from '../../../../shared/api/access.ts';
import { type Details, getDetails } from '../../../../shared/api/accounts/account.ts';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { session } from '../../core/api.ts';
import { useLoaded } from '../../core/useLoaded.ts';
import { useUser } from '../../core/user.ts';
import { Boundary } from '../../kit/Boundary.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { type Query, useQuery } from '../../kit/useQuery.ts';
import { ConfirmLoginHost } from '../confirm-login.tsx';
import { type AccountSection, accountSections } from '../sections.ts';
import { CompanyCard } from './CompanyCard.tsx';
import './details.css';
import { SecurityCards } from './SecurityCards.tsx';
import { texts } from './texts.ts';
import { UserCard } from './UserCard.tsx';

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

function Added({ section }: { section: AccountSection }): ReactElement {
  const Component = useLoaded(section.load);
  return Component ? <Component /> : <Skeleton lines={4} />;
}

function Sections({ details, query }: { details: Details; query: Query<Details> }): ReactElement {
  const user = useUser();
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
    ...accountSections
      .filter(({ area }) => mayEnter(user, area))
      .map((section) => ({ ...section, card: <Added section={section} /> })),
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
