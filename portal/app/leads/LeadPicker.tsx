import { Check, ChevronsUpDown } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { getLead, LEAD_ELSEWHERE, type LeadRow, listLeads, NO_LEAD } from '../../../shared/api/leads/leads.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Field } from '../../../widget/ui/Field.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { dated } from '../kit/dated.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Pager } from '../kit/Pager.tsx';
import { SearchField } from '../kit/SearchField.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { useList } from '../kit/useList.ts';
import { useQuery } from '../kit/useQuery.ts';
import { pickerTexts as texts } from './texts.ts';
import './picker.css';

interface LeadPickerProps {
  label: string;
  /** A lead's id, `NO_LEAD` or `LEAD_ELSEWHERE`. */
  value: number;
  onValue(value: number, lead: LeadRow | null): void;
  error?: string;
  disabled?: boolean;
}

const FIXED: Record<number, string> = { [NO_LEAD]: texts.none, [LEAD_ELSEWHERE]: texts.elsewhere };

const titleOf = (lead: LeadRow): string => `#${lead.number} ${customerName(lead)}`;

/** Looks like a select, and opens a list that can be searched. */
export function LeadPicker({ label, value, onValue, error, disabled }: LeadPickerProps): ReactElement {
  const [open, setOpen] = useState(false);
  const [picked, setPicked] = useState<LeadRow | null>(null);
  const stored = useQuery(getLead, value > 0 && picked?.id !== value ? { id: value } : null);
  const lead = [picked, stored.data].find((candidate) => candidate?.id === value);
  const shown = FIXED[value] ?? (lead ? titleOf(lead) : stored.loading ? texts.loading : texts.unknown(value));

  function pick(next: number, row: LeadRow | null): void {
    setOpen(false);
    setPicked(row);
    if (next !== value) onValue(next, row);
  }
  return (
    <>
      <Field label={label} error={error}>
        {(control) => (
          <button
            type="button"
            className="input lead-picker"
            aria-haspopup="dialog"
            aria-label={`${label}: ${shown}`}
            data-empty={value === NO_LEAD}
            disabled={disabled}
            onClick={() => setOpen(true)}
            {...control}
          >
            <span>{shown}</span>
            <Icon icon={ChevronsUpDown} size={16} />
          </button>
        )}
      </Field>
      {open && <Choices value={value} onPick={pick} onClose={() => setOpen(false)} />}
    </>
  );
}

interface ChoicesProps {
  value: number;
  onPick(value: number, lead: LeadRow | null): void;
  onClose(): void;
}

function Choices({ value, onPick, onClose }: ChoicesProps): ReactElement {
  const list = useList(listLeads, { local: true });
  const choice = (id: number, lead: LeadRow | null, content: ReactNode): ReactElement => (
    <li key={id}>
      <button type="button" className="lead-choice" aria-current={id === value} onClick={() => onPick(id, lead)}>
        {content}
        {id === value && <Icon icon={Check} />}
      </button>
    </li>
  );
  return (
    <Dialog title={texts.title} onClose={onClose}>
      <div className="stack lead-choices">
        <SearchField label={texts.search} value={list.search} onValue={list.setSearch} />
        <ul className="plain-list">
          {[NO_LEAD, LEAD_ELSEWHERE].map((id) => choice(id, null, <span>{FIXED[id]}</span>))}
        </ul>
        <Loaded query={list}>
          {(page) => (
            <>
              {page.total === 0 && (
                <p className="muted" role="status">
                  {texts.noOptions}
                </p>
              )}
              <ul className="plain-list">
                {page.data.map((lead) =>
                  choice(
                    lead.id,
                    lead,
                    <>
                      <span>
                        <strong>{titleOf(lead)}</strong>
                        <span className="muted small">
                          {dated(
                            [lead.place, lead.product_names, formatDate(lead.created_at)].filter(Boolean).join(' · '),
                          )}
                        </span>
                      </span>
                      <StatusBadge status={lead.status} />
                    </>,
                  ),
                )}
              </ul>
              <Pager page={page} onPage={list.setPage} />
            </>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
