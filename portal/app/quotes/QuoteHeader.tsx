import { Copy, FileText, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import { customerName } from '../../../shared/api/customers/customers.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { copyQuote } from '../../../shared/api/quotes/quotes.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { PageHeader } from '../kit/PageHeader.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { PdfPreview } from './PdfPreview.tsx';
import { QuoteStatus } from './QuoteStatus.tsx';
import { removeConcept } from './remove-concept.ts';
import { texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

export function QuoteHeader({ editor }: { editor: Editor }): ReactElement {
  const { quote, draft, form } = editor;
  const [previewed, setPreviewed] = useState<Quote | null>(null);
  const number = quoteNumber(quote);
  const preview = useAction(async () => setPreviewed(await editor.reload()));
  const copy = useAction(
    async (_, options) => {
      const { id } = await form.enqueue(() => api(copyQuote, { id: quote.id }, options));
      navigate(`/offerte/${id}`);
      toast.success(texts.copied(number));
    },
    toast.error,
    `copy quote ${quote.id}`,
  );
  const remove = useAction(async () => {
    if (!(await removeConcept(quote))) return;
    form.discard();
    navigate('/mijn-offertes', { replace: true });
  });
  const concept = quote.status === 'Concept';
  return (
    <>
      <PageHeader
        title={texts.title}
        back={{ href: '/mijn-offertes', label: texts.back }}
        badge={<QuoteStatus quote={quote} />}
        subtitle={[texts.number(number), customerName(draft.customer), concept && texts.notSent]
          .filter(Boolean)
          .join(' · ')}
      >
        <Button icon={FileText} busy={preview.busy} onClick={() => preview.run()}>
          {texts.pdf}
        </Button>
        <Button icon={Copy} busy={copy.busy} onClick={() => copy.run()}>
          {texts.copy}
        </Button>
        {concept && <Button icon={Trash2} label={texts.remove} onClick={() => remove.run()} />}
      </PageHeader>
      {previewed && (
        <Dialog title={texts.number(number)} size="large" onClose={() => setPreviewed(null)}>
          <PdfPreview quote={previewed} />
        </Dialog>
      )}
    </>
  );
}
