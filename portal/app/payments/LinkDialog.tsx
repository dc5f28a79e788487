import { type ReactElement, useState } from 'react';
import { renderSVG } from 'uqr';
import type { Ledger } from '../../../shared/api/payments/payments.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { CopyButton } from '../kit/CopyButton.tsx';
import { UndeliveredWarning } from './ShortfallNotice.tsx';
import { terminalTexts, texts } from './texts.ts';

/** The customer's own page, and not MultiSafepay's: it always asks what is due at that moment. */
export function LinkDialog({ ledger, onClose }: { ledger: Ledger; onClose(): void }): ReactElement {
  const [{ url, code, before }] = useState(() => {
    const url = ledger.pay_url ?? '';
    return {
      url,
      code: `data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`,
      before: ledger.paid_cents,
    };
  });
  const arrived = ledger.paid_cents - before;
  const footer = (
    <>
      <CopyButton text={url} />
      <Button onClick={onClose}>{terminalTexts.close}</Button>
    </>
  );
  return (
    <Dialog title={texts.link} size="small" footer={footer} onClose={onClose}>
      <div className="stack">
        <UndeliveredWarning ledger={ledger} />
        {arrived > 0 ? <Notice tone="success">{texts.linkPaid(arrived)}</Notice> : <p>{texts.linkHint}</p>}
        <img className="payment-code" src={code} alt={texts.linkCode} width={240} height={240} />
      </div>
    </Dialog>
  );
}
