import type { ReactElement } from 'react';
import { getDealerTerminal, saveDealerTerminal } from '../../../shared/api/payments.ts';
import { ConfirmLoginHost } from '../account/confirm-login.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { api } from '../shell/api.ts';
import { TerminalCard } from './TerminalCard.tsx';

export default function DealerTerminal({ companyId: id }: { companyId: number }): ReactElement {
  const query = useQuery(getDealerTerminal, { id });
  return (
    <>
      <TerminalCard query={query} save={(values) => api(saveDealerTerminal, { id, ...values })} />
      <ConfirmLoginHost />
    </>
  );
}
