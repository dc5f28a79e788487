import type { ReactElement } from 'react';
import { logOut } from '../../../shared/api/accounts/session.ts';
import { useQuery } from '../kit/useQuery.ts';
import { Departure } from './Departure.tsx';
import { texts } from './texts.ts';

export default function LogoutPage(): ReactElement {
  return <Departure query={useQuery(logOut, {})} label={texts.loggingOut} to={() => '/login'} />;
}
