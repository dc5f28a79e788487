import { FileText } from 'lucide';
import type { ReactElement } from 'react';
import { locate } from '../../../shared/api/client.ts';
import { type Closing, getClosing, getConfirmationPdf } from '../../../shared/api/closing/closing.ts';
import { getOrder } from '../../../shared/api/orders/orders.ts';
import { assemblyPath } from '../../../shared/assembly/status.ts';
import { formatDate, formatDateTime } from '../../../shared/text/dates.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Card } from '../kit/Card.tsx';
import { Facts } from '../kit/Facts.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { useLiveQuery } from '../kit/useLiveQuery.ts';
import type { Editor } from '../quotes/useEditor.ts';
import './closing.css';
import { signedEuro } from '../../../shared/pricing/signed-euro.ts';
import { dated } from '../kit/dated.tsx';
import MeasuringNotice from './MeasuringNotice.tsx';
import { RevisedNotice } from './RevisedNotice.tsx';
import { closingTexts as texts } from './texts.ts';

function Evidence({ closing: { evidence, pdf_sha256 } }: { closing: Closing }): ReactElement {
  const { channel, quote_sha256 } = evidence;
  return (
    <details className="closing-fold">
      <summary>{texts.evidence}</summary>
      <Facts
        columns={2}
        facts={[
          [texts.how, texts.channels[channel]],
          [texts.time, formatDateTime(evidence.signed_at)],
          [texts.customer, evidence.customer_name],
          [texts.adviser, evidence.adviser_name],
          [texts.accounts[channel], evidence.account],
          [texts.address, `${evidence.ip_address} (${evidence.device})`],
          [texts.quoteHash, quote_sha256 && <code key="quote">{quote_sha256}</code>],
          [texts.confirmationHash, pdf_sha256 && <code key="confirmation">{pdf_sha256}</code>],
        ]}
      />
    </details>
  );
}

function Sale({ closing }: { closing: Closing }): ReactElement {
  const { order, evidence, difference_cents, late } = closing;
  const { assembly_id: job, revision } = useLiveQuery(getOrder, { id: order.id }).data ?? {};
  const link = <a href={`/mijn-bestellingen?order=${order.id}`}>{order.number}</a>;
  return (
    <>
      <Facts
        columns={3}
        facts={[
          [texts.order, link],
          [texts.status, <StatusBadge key="status" status={order.status} />],
          [texts.approved, formatDate(evidence.signed_at)],
          [
            texts.assembly,
            job ? (
              <a key="job" href={assemblyPath(job)}>
                {texts.seeAssembly}
              </a>
            ) : (
              ''
            ),
          ],
        ]}
      />
      <MeasuringNotice order={order} />
      {!!revision && <RevisedNotice id={order.id} revision={revision} />}
      {late && <Notice tone="warning">{dated(late)}</Notice>}
      {difference_cents !== 0 && (
        <p>
          {texts.difference(signedEuro(difference_cents))} <a href={`/inmeten/${order.id}`}>{texts.seeSizes}</a>
        </p>
      )}
      <Evidence closing={closing} />
    </>
  );
}

export default function ClosingCard({ editor: { quote } }: { editor: Editor }): ReactElement | null {
  const named = quote.status === 'Akkoord' ? { id: quote.id } : null;
  const query = useLiveQuery(getClosing, named);
  if (!named) return null;
  const pdf = (
    <LinkButton small icon={FileText} href={locate(getConfirmationPdf.path, named).url} target="_blank">
      {texts.confirmation}
    </LinkButton>
  );
  return (
    <Card title={texts.title} actions={pdf}>
      <Loaded query={query} lines={3} inline>
        {(closing) => <Sale closing={closing} />}
      </Loaded>
    </Card>
  );
}
