import { Replace } from 'lucide';
import { type ReactElement, useState } from 'react';
import { changeQuoteLines } from '../../../shared/api/quotes/quote-lines.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { api } from '../core/api.ts';
import { useAction } from '../kit/useAction.ts';
import { changeTexts } from '../lines/many/texts.ts';
import type { Editor } from './useEditor.ts';

/** One answer on many lines. The dialog brings the engine with it, so it is loaded when asked for. */
export function ChangeManyButton({ editor }: { editor: Editor }): ReactElement {
  const [dialog, setDialog] = useState<ReactElement | null>(null);
  const open = useAction(async () => {
    const { id, order_items } = await editor.reload();
    const [{ ChangeManyDialog }, { quoteStores }] = await Promise.all([
      import('../lines/many/ChangeManyDialog.tsx'),
      import('../cart/quote-destination.ts'),
    ]);
    const stores = quoteStores(id, {
      load: async () => order_items,
      change: async (lines) => (await editor.write((basis) => api(changeQuoteLines, { ...basis, lines }))).order_items,
    });
    await stores.cart.settled();
    setDialog(<ChangeManyDialog stores={stores} onClose={() => setDialog(null)} />);
  });
  return (
    <>
      <Button variant="ghost" icon={Replace} busy={open.busy} onClick={() => open.run()}>
        {changeTexts.title}
      </Button>
      {dialog}
    </>
  );
}
