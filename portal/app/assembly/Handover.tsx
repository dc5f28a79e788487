import { FileText, Signature } from 'lucide';
import { type ReactElement, useState } from 'react';
import { getAssemblyOrder, handOverAssembly } from '../../../shared/api/assembly/assembly.ts';
import { ApiError } from '../../../shared/api/client.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { fileUrl } from '../../../shared/api/files.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import { BLANK_SIGNATURE } from '../../../shared/api/signature.ts';
import { linesToHandOver, productsToSign } from '../../../shared/assembly/texts.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { TextArea, TextField } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { dated } from '../kit/dated.tsx';
import { FormDialog } from '../kit/Form.tsx';
import { isPageHeld } from '../kit/holds.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { SignaturePad } from '../kit/signature/SignaturePad.tsx';
import { toast } from '../kit/toast.tsx';
import { type FormState, useForm } from '../kit/useForm.ts';
import type { JobProps } from './job-props.ts';
import { ToFitList } from './Products.tsx';
import { labels, texts as pageTexts, handoverTexts as texts } from './texts.ts';

interface HandoverProps extends JobProps {
  /** Runs a write once the photos are saved, so that they stand on what is signed. */
  afterPhotos<R>(write: () => Promise<R>): Promise<R>;
}

/** The customer holds the phone, so it says 'u'. */
function HandoverDialog({ job, onSaved, afterPhotos, onClose }: HandoverProps & { onClose(): void }): ReactElement {
  const { id, customer } = job;
  const line_ids = job.order_items.map((line) => line.id);
  const misfit_ids = job.misfits.map((misfit) => misfit.id);
  const products = productsToSign(job);
  const { fitted, open } = linesToHandOver(job);
  // The job can change behind the dialog, and ink counts only for what stood above it.
  const shown = JSON.stringify([line_ids, misfit_ids, products]);
  const inkOf = ({ signature, signed_for }: Record<string, string>): string =>
    (signed_for === shown && signature) || '';
  /** The ink was for other products than there are now. */
  async function showCurrent(error: unknown): Promise<never> {
    if (error instanceof ApiError && error.status === 409) {
      form.set({ signature: '' });
      onSaved(await api(getAssemblyOrder, { id }));
    }
    throw error;
  }
  const form: FormState<Record<'name' | 'remark' | 'signature' | 'signed_for' | 'device_time', string>> = useForm({
    draft: `assembly-handover:${id}`,
    initial: { name: customerName(customer), remark: '', signature: '', signed_for: '', device_time: '' },
    validate: (values) => ({ signature: !inkOf(values) && BLANK_SIGNATURE }),
    async submit({ device_time, signed_for: _, ...values }, options): Promise<void> {
      const input = { id, ...values, line_ids, misfit_ids, products, device_time: device_time || undefined };
      onSaved(await afterPhotos(() => api(handOverAssembly, input, options)).catch(showCurrent));
      toast.success(texts.done);
      onClose();
    },
  });
  /** The ink outlasts a reload, but a customer who backs out has not signed. */
  function cancel(): void {
    form.set({ signature: '' });
    onClose();
  }
  return (
    <FormDialog title={texts.title} submitLabel={texts.sign} form={form} onClose={cancel}>
      {/* With the focus in a field, the phone's keyboard would cover the pad. */}
      <p className="assembly-statement" tabIndex={-1} data-autofocus>
        {texts.statement} {customer.email && texts.mailed(customer.email)}
      </p>
      <ToFitList lines={fitted} />
      {open.length > 0 && <Notice tone="warning">{`${labels.leftOut}: ${open.map(lineName).join(', ')}.`}</Notice>}
      <TextField label={texts.name} maxLength={200} autoComplete="off" {...form.field('name')} />
      <TextArea label={labels.remark} optional rows={2} maxLength={MAX_COMMENT} {...form.field('remark')} />
      <SignaturePad
        key={shown}
        label={texts.signature}
        signer={form.values.name}
        {...form.field('signature')}
        value={inkOf(form.values)}
        onValue={(ink) => form.set({ signature: ink, signed_for: shown, device_time: new Date().toISOString() })}
      />
    </FormDialog>
  );
}

export function HandoverCard(props: HandoverProps): ReactElement | null {
  const { handovers, handed_over, handed_over_partly, misfit_open, hold, status } = props.job;
  const [signing, setSigning] = useState(false);
  const open = !handed_over && !handed_over_partly && !hold && linesToHandOver(props.job).fitted.length > 0;
  if (!open && !signing && handovers.length === 0) return null;
  return (
    <Card title={texts.title} subtitle={open && (misfit_open ? texts.explainPartly : texts.explain)}>
      {handovers.map(({ name, remark, pdf_path, device_time, created_at }) => (
        <div key={pdf_path || created_at} className="row row-between">
          <div>
            <p>{dated(texts.signed(name, formatDateTime(device_time ?? created_at)))}</p>
            {pdf_path && device_time && formatDateTime(device_time) !== formatDateTime(created_at) && (
              <p className="muted small">{dated(texts.received(formatDateTime(created_at)))}</p>
            )}
            {remark && <p className="muted pre-line">{`${labels.remark}: ${remark}`}</p>}
          </div>
          {pdf_path ? (
            <LinkButton icon={FileText} href={fileUrl(pdf_path)} target="_blank">
              {labels.handover}
            </LinkButton>
          ) : (
            <Badge tone="warning">{pageTexts.onlyHere}</Badge>
          )}
        </div>
      ))}
      {open && (
        <div className="assembly-buttons">
          <Button
            variant={status === 'scheduled' ? 'primary' : undefined}
            icon={Signature}
            onClick={() => setSigning(!isPageHeld())}
          >
            {texts.start}
          </Button>
        </div>
      )}
      {signing && <HandoverDialog {...props} onClose={() => setSigning(false)} />}
    </Card>
  );
}
