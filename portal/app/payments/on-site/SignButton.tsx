import { PenLine } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getSignatures } from '../../../../shared/api/closing/closing.ts';
import { getTerminal } from '../../../../shared/api/payments/terminal.ts';
import type { Quote } from '../../../../shared/api/quotes/quote.ts';
import { refusalOf } from '../../../../shared/quotes/lifecycle.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { api } from '../../core/api.ts';
import { useAction } from '../../kit/useAction.ts';
import { PdfPreview } from '../../quotes/PdfPreview.tsx';
import type { Editor } from '../../quotes/useEditor.ts';
import { TerminalDialog } from '../TerminalDialog.tsx';
import type { PaymentRequest } from '../useTerminalPayment.ts';
import { SignDialog, type Signing } from './SignDialog.tsx';
import { signTexts as texts } from './texts.ts';

function ReviewDialog(props: { quote: Quote; onReviewed(signing: Signing): void; onClose(): void }): ReactElement {
  const { quote, onClose } = props;
  const [shown, setShown] = useState<string | null>(null);
  const proceed = useAction(async () => {
    const [kept, terminal] = await Promise.all([api(getSignatures, { id: quote.id }), api(getTerminal, {})]);
    props.onReviewed({ quote, kept, hasTerminal: terminal.terminal_id !== null });
  });
  const footer = (
    <>
      <Button onClick={onClose}>{texts.cancel}</Button>
      <Button
        variant="primary"
        disabled={shown !== quote.fingerprint}
        busy={proceed.busy}
        onClick={() => proceed.run()}
      >
        {texts.reviewed}
      </Button>
    </>
  );
  return (
    <Dialog title={texts.review} size="large" footer={footer} onClose={onClose}>
      <div className="stack">
        {shown && shown !== quote.fingerprint && <Notice tone="danger">{texts.changed}</Notice>}
        <PdfPreview quote={quote} onShown={setShown} />
      </div>
    </Dialog>
  );
}

type Stage = { review: Quote } | { sign: Signing } | { pay: PaymentRequest };

/** From the wizard's checks, by the look at the PDF and both signatures, to the terminal. */
export default function SignButton({ editor }: { editor: Editor }): ReactElement {
  const [stage, setStage] = useState<Stage | null>(null);
  const open = useAction(async () => {
    const quote = await editor.ready();
    if (quote && !refusalOf(quote, 'accept')) setStage({ review: quote });
  });
  const refresh = useAction(editor.reload);

  function leave(next: Stage | null = null): void {
    setStage(next);
    void refresh.run();
  }
  function signed(pay: PaymentRequest | null): void {
    leave(pay && { pay });
    scrollTo(0, 0);
  }
  return (
    <>
      {!refusalOf(editor.quote, 'accept') && (
        <Button icon={PenLine} busy={open.busy} onClick={() => open.run()}>
          {texts.sign}
        </Button>
      )}
      {stage && 'review' in stage && (
        <ReviewDialog quote={stage.review} onReviewed={(sign) => setStage({ sign })} onClose={() => leave()} />
      )}
      {stage && 'sign' in stage && <SignDialog {...stage.sign} onSigned={signed} onClose={() => leave()} />}
      {stage && 'pay' in stage && <TerminalDialog request={stage.pay} onClose={() => leave()} />}
    </>
  );
}
