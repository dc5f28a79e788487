import { type ReactElement, useRef, useState } from 'react';
import { LEAD_STATUSES, type LeadRow, type LeadStatus, setLeadStatus } from '../../../shared/api/leads/leads.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { toast } from '../kit/toast.tsx';
import { recountLeads } from './open-count.ts';
import { texts } from './texts.ts';

export const statusOptions = LEAD_STATUSES.map((status) => <option key={status}>{status}</option>);

/** Saves at once. Arrow keys pass several statuses in quick succession, so the saves take turns. */
export function StatusSelect({ lead, onSaved }: { lead: LeadRow; onSaved(status: LeadStatus): void }): ReactElement {
  const [chosen, setChosen] = useState<LeadStatus | null>(null);
  const queue = useRef(Promise.resolve());

  function choose(status: LeadStatus): void {
    setChosen(status);
    const turn = queue.current.then(async () => {
      try {
        await api(setLeadStatus, { id: lead.id, status });
        onSaved(status);
        void recountLeads();
        if (queue.current === turn) toast.success(texts.statusSaved);
      } catch (error) {
        toast.error(error, () => choose(status));
      }
      if (queue.current === turn) setChosen(null);
    });
    queue.current = turn;
  }
  return (
    <Select label={texts.status} value={chosen ?? lead.status} onValue={(status) => choose(status as LeadStatus)}>
      {statusOptions}
    </Select>
  );
}
