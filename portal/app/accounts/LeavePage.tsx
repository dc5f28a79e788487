import type { ReactElement } from 'react';
import { leaveImpersonation } from '../../../shared/api/accounts/session.ts';
import { useQuery } from '../kit/useQuery.ts';
import { Departure } from './Departure.tsx';
import { texts } from './texts.ts';

export default function LeavePage(): ReactElement {
  return (
    <Departure
      query={useQuery(leaveImpersonation, {})}
      label={texts.wait}
      to={({ user_id }) => (user_id ? `/beheer/gebruikers/${user_id}` : '/')}
    />
  );
}
