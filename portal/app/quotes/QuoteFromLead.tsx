import { FilePlus2 } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { createQuoteFromLead } from '../../../shared/api/quotes/quotes.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { startTexts as texts } from './start-texts.ts';

const OPEN_AFTER_MS = 1000;

interface QuoteFromLeadProps {
  leadId: number;
  /** Saves what is pending on the lead; false holds the quote back. */
  before?(): Promise<boolean>;
}

export default function QuoteFromLead({ leadId, before }: QuoteFromLeadProps): ReactElement {
  const [made, setMade] = useState<number | null>(null);
  const { run, busy } = useAction(
    async (_, options) => {
      if (before && !(await before())) return toast.error(texts.leadUnsaved);
      setMade((await api(createQuoteFromLead, { lead: leadId }, options)).id);
      toast.success(texts.created);
    },
    (error) => toast.error(`${texts.createFailed}. ${messageOf(error)}`),
    `quote from lead ${leadId}`,
  );
  useEffect(() => {
    if (made === null) return;
    const timer = setTimeout(() => navigate(`/offerte/${made}`), OPEN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [made]);
  return (
    <Button variant="primary" icon={FilePlus2} busy={busy || made !== null} onClick={() => run()}>
      {texts.fromLead}
    </Button>
  );
}
