import { CalendarClock, CalendarPlus } from 'lucide';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { getAssemblyCalendar, getAssemblyOrder, setAssemblyStatus } from '../../../shared/api/assembly/assembly.ts';
import type { AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';
import { locate } from '../../../shared/api/client.ts';
import {
  ASSEMBLY_STATUS_NAMES,
  ASSEMBLY_STATUSES,
  type AssemblyStatus,
  mayBecome,
} from '../../../shared/assembly/status.ts';
import { desiredText, plannedText } from '../../../shared/assembly/texts.ts';
import { conflictsOf } from '../../../shared/stores/refusals.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { dated } from '../kit/dated.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import type { JobProps } from './job-props.ts';
import { MisfitDialog, PlanDialog } from './StatusDialogs.tsx';
import { labels, statusTexts as texts } from './texts.ts';

/** On a closed select these keys choose at once, which here would save each status that is passed. */
function openList(event: KeyboardEvent<HTMLSelectElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey || !/^(Arrow.+|Page.+|Home|End|\S)$/.test(event.key)) return;
  if (!event.currentTarget.showPicker) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

/** Says what goes and what stays. */
async function mayUnplan(job: AssemblyOrder): Promise<boolean> {
  const effects = [
    job.planned_date && texts.dateGoes(plannedText(job)),
    job.misfit_open && texts.misfitStays,
    job.handed_over && texts.handoverStays,
  ].filter(Boolean);
  return effects.length === 0 || confirm({ title: texts.unplan, text: effects.join(' '), danger: true });
}

export function StatusCard(props: JobProps): ReactElement {
  const { job, onSaved } = props;
  const { id, status, hold, planned_date } = job;
  // These two statuses say nothing without a date, or without what is wrong.
  const [asking, setAsking] = useState<'scheduled' | 'measuring_error' | null>(null);
  const change = useAction(
    async (to: AssemblyStatus) => {
      if (to === 'scheduled' || to === 'measuring_error') return setAsking(to);
      if (to === 'pending' && !(await mayUnplan(job))) return;
      onSaved(await api(setAssemblyStatus, { id, status: to, drop_date: true, base: { status } }));
      toast.success(texts.saved);
    },
    (error) => {
      toast.error(`${texts.failed}. ${messageOf(error)}`);
      if (conflictsOf(error)) api(getAssemblyOrder, { id }).then(onSaved, toast.error);
    },
  );
  const open = hold !== 'cancelled' && status !== 'installed';
  const planned = status === 'scheduled' && planned_date;
  const dialog = { ...props, onClose: (): void => setAsking(null) };
  return (
    <Card
      title={plannedText(job) || labels.planned}
      subtitle={dated(!planned_date && `${labels.desired}: ${desiredText(job.assembly)}`)}
    >
      {hold !== 'cancelled' && (
        <Select
          label={texts.status}
          value={status}
          onKeyDown={openList}
          onValue={(to) => change.run(to as AssemblyStatus)}
        >
          {ASSEMBLY_STATUSES.map((option) => (
            <option
              key={option}
              value={option}
              disabled={!mayBecome(hold, option) || (option === 'installed' && job.misfit_open)}
            >
              {ASSEMBLY_STATUS_NAMES[option]}
            </option>
          ))}
        </Select>
      )}
      {open && (
        <div className="assembly-buttons">
          <Button
            variant={planned || job.misfit_open ? undefined : 'primary'}
            icon={CalendarClock}
            onClick={() => setAsking('scheduled')}
          >
            {planned ? texts.replan : texts.plan}
          </Button>
          {planned && (
            <LinkButton icon={CalendarPlus} href={locate(getAssemblyCalendar.path, { id }).url} download>
              {texts.calendar}
            </LinkButton>
          )}
        </div>
      )}
      {!hold && job.misfit_open && (
        <div className="assembly-buttons">
          <Button onClick={() => setAsking('measuring_error')}>{texts.reportMore}</Button>
        </div>
      )}
      {asking === 'scheduled' && <PlanDialog {...dialog} />}
      {asking === 'measuring_error' && <MisfitDialog {...dialog} />}
    </Card>
  );
}
