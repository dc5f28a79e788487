import { FilePlus2 } from 'lucide';
import type { ReactElement } from 'react';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { startTexts as texts } from './start-texts.ts';

export default function NewQuoteButton(): ReactElement {
  const { run, busy } = useAction(
    async (_, options) => {
      // Every page of an adviser has this button, and few of them need the declarations.
      const { createQuote } = await import('../../../shared/api/quotes/quotes.ts');
      navigate(`/offerte/${(await api(createQuote, {}, options)).order_id}`);
    },
    (error) => toast.error(`${texts.createFailed}. ${messageOf(error)}`),
    'new quote',
  );
  return (
    <Button small icon={FilePlus2} busy={busy} onClick={() => run()}>
      <span className="top-label">{texts.newQuote}</span>
    </Button>
  );
}
