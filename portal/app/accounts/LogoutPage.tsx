import { type ReactElement, useEffect, useState } from 'react';
import { logOut } from '../../../shared/api/accounts/session.ts';
import { deviceIfAny } from '../core/device.ts';
import { useQuery } from '../kit/useQuery.ts';
import { Departure } from './Departure.tsx';
import { texts } from './texts.ts';

export default function LogoutPage(): ReactElement {
  // The device is wiped first, since that needs no connection.
  const [free, setFree] = useState(false);
  useEffect(() => {
    deviceIfAny()
      .then((device) => device?.leave() ?? true)
      .then(setFree, () => setFree(true));
  }, []);
  return <Departure query={useQuery(logOut, free ? {} : null)} label={texts.loggingOut} to={() => '/login'} />;
}
