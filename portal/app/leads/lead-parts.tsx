import { Download } from 'lucide';
import type { ReactElement } from 'react';
import type { Customer } from '../../../shared/api/customers/customers.ts';
import { getLeadPdf, type Lead, type LeadRow } from '../../../shared/api/leads/leads.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { download } from '../kit/download.ts';
import type { Fact } from '../kit/Facts.tsx';
import { useAction } from '../kit/useAction.ts';
import { SOURCES, texts } from './texts.ts';

export function PdfButton({ lead }: { lead: LeadRow }): ReactElement | null {
  const save = useAction(() => download(getLeadPdf, { id: lead.id }));
  if (!lead.product_names) return null;
  return (
    <Button icon={Download} busy={save.busy} onClick={() => save.run()}>
      {texts.pdf}
    </Button>
  );
}

export function sourceOf({ source, origin }: Lead): string {
  return origin?.replace(/^https?:\/\//, '') ?? SOURCES[source];
}

/** The number in `+31 (0)6 12 34 56 78 (na 17 uur)`, as a phone dials it. */
function dialled(typed: string): string {
  const number = /\+?\(?\d[\d\s().-]{6,}/.exec(typed.replace(/(\+\d+\s*)\(0\)/, '$1').replace(/\([^)]*[a-z].*/i, ''));
  return (number?.[0] ?? typed).replace(/[^\d+]/g, '');
}

export function contactFacts({ phone_number, email }: Pick<Customer, 'phone_number' | 'email'>): Fact[] {
  return [
    [texts.phone, phone_number && <a href={`tel:${dialled(phone_number)}`}>{phone_number}</a>],
    [texts.email, email && <a href={`mailto:${email.replaceAll('%', '%25')}`}>{email}</a>],
  ];
}
