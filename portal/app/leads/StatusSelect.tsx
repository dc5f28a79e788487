import { type ReactElement, useRef, useState } from 'react';
import { LEAD_STATUSES, type LeadRow, type LeadStatus, setLeadStatus } from '../../../shared/api/leads/leads.ts';
import { createQueue } from '../../../shared/stores/queue.ts';
import { conflictsOf } from '../../../shared/stores/refusals.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { toast } from '../kit/toast.tsx';
import { recountLeads } from './open-count.ts';
import { texts } from './texts.ts';

export const statusOptions = LEAD_STATUSES.map((status) => <option key={status}>{status}</option>);

/** Saves at once. Arrow keys pass several statuses in quick succession, so the saves take turns. */
export function StatusSelect({ lead, onSaved }: { lead: LeadRow; onSaved(status: LeadStatus): void }): ReactElement {
  const [chosen, setChosen] = useState<LeadStatus | null>(null);
  const [inTurn] = useState(createQueue);
  const saved = useRef({ status: lead.status, waiting: 0 }).current;
  if (!chosen) saved.status = lead.status;

  function choose(status: LeadStatus): void {
    setChosen(status);
    saved.waiting++;
    void inTurn(async () => {
      try {
        await api(setLeadStatus, { id: lead.id, status, base: { status: saved.status } });
        saved.status = status;
        if (saved.waiting === 1) toast.success(texts.statusSaved);
      } catch (error) {
        saved.status = (conflictsOf(error)?.status as LeadStatus | undefined) ?? saved.status;
        toast.error(error, () => choose(status));
      }
      onSaved(saved.status);
      void recountLeads();
      if (--saved.waiting === 0) setChosen(null);
    });
  }
  return (
    <Select label={texts.status} value={chosen ?? lead.status} onValue={(status) => choose(status as LeadStatus)}>
      {statusOptions}
    </Select>
  );
}
