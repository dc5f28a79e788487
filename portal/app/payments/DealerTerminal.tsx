import type { ReactElement } from 'react';
import { getDealerTerminal, saveDealerTerminal } from '../../../shared/api/payments/terminal.ts';
import { ConfirmLoginHost } from '../accounts/confirm-login.tsx';
import { api } from '../core/api.ts';
import { useQuery } from '../kit/useQuery.ts';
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
