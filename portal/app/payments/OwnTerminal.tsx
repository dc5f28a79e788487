import type { ReactElement } from 'react';
import { getTerminal, saveTerminal } from '../../../shared/api/payments/terminal.ts';
import { api } from '../core/api.ts';
import { useQuery } from '../kit/useQuery.ts';
import { TerminalCard } from './TerminalCard.tsx';

export default function OwnTerminal(): ReactElement {
  return <TerminalCard query={useQuery(getTerminal, {})} save={(values) => api(saveTerminal, values)} />;
}
