import type * as api from '../../../shared/api/assembly/assembly.ts';
import type { AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { same } from '../../../shared/api/values.ts';
import { assemblyPath } from '../../../shared/assembly/status.ts';
import { linesToHandOver, productsToSign } from '../../../shared/assembly/texts.ts';
import { fullName, lineName } from '../../../shared/text/names.ts';
import { toJson } from '../core/db/values.ts';
import { storeFile } from '../core/files/files.ts';
import { takeSignature } from '../core/files/take-signature.ts';
import { conflict } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import type { Call } from '../core/http/route.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { sha256 } from '../core/secrets.ts';
import { timestamp } from '../core/services.ts';
import { payBlocks } from '../quotes/amount-due.ts';
import { handoverSheet } from './documents.ts';
import { ownerOf } from './files.ts';
import { presentJob } from './read-job.ts';
import { changeJob, findJob, requireMayBecome, withJob } from './stored-job.ts';
import { tellAdviser } from './tell.ts';
import { news, sheetTexts, texts } from './texts.ts';

const idsOf = (rows: { id: string | number }[]): string => rows.map(({ id }) => id).join();

/** The signature is for the lines that were shown, without those of the open measuring errors that were shown. */
function requireAsShown(order: AssemblyOrder, line_ids: string[] | undefined, misfit_ids: number[] | undefined): void {
  if (order.misfits.length > 0 && (!misfit_ids || linesToHandOver(order).fitted.length === 0))
    throw conflict(texts.misfitOpen);
  const sameLines = !line_ids || line_ids.join() === idsOf(order.order_items);
  if (!sameLines || (misfit_ids ?? []).join() !== idsOf(order.misfits)) throw conflict(texts.changedMeanwhile);
}

/** Freezes what the customer signed for as a PDF, and mails it to them. */
export async function handOver(call: Call<typeof api.handOverAssembly>): Promise<void> {
  const { services, actor, input } = call;
  const { id, name, remark = '' } = input;
  const shown = await findJob(services, actor, id);
  requireMayBecome(shown, 'installed');
  const order = await presentJob(services, actor, shown);
  const signed_at = timestamp(services);
  const device_time = input.device_time ? new Date(input.device_time).toISOString() : null;
  const sheet = await handoverSheet(services, order, {
    name,
    remark,
    signature: await takeSignature(input.signature, 'signature'),
    witness: fullName(actor),
    signed_at,
    device_time,
  });

  await once(call, (within) =>
    withJob(within, actor, id, async (tx, before) => {
      requireMayBecome(before, 'installed');
      const now = await presentJob(tx, actor, before);
      if (now.handed_over || now.handed_over_partly) throw conflict(texts.handedOver);
      requireAsShown(now, input.line_ids, input.misfit_ids);
      // The sheet was made a moment ago.
      requireAsShown(
        now,
        order.order_items.map((line) => line.id),
        order.misfits.map((misfit) => misfit.id),
      );
      const products = [productsToSign(order), ...(input.products ? [input.products] : [])];
      if (!products.every((signed) => same(signed, productsToSign(now)))) throw conflict(texts.changedMeanwhile);
      const { open } = linesToHandOver(now);
      const misfit_ids = toJson(now.misfits.map((misfit) => misfit.id));
      const pdf_path = await storeFile(tx, { ...sheet, ...ownerOf(before, 'handover') });
      const pdf_sha256 = sha256(sheet.bytes);
      await tx.db
        .insertInto('assembly_handovers')
        .values({
          assembly_id: id,
          user_id: actor.id,
          name,
          remark,
          pdf_path,
          pdf_sha256,
          misfit_ids,
          device_time,
          created_at: signed_at,
        })
        .execute();
      const job = await changeJob(tx, actor, before, {
        action: 'handed_over',
        ...(now.misfit_open ? { status: 'measuring_error' } : { status: 'installed', handed_over: 1 }),
        details: { pdf_sha256, device_time },
      });
      if (now.misfit_open) await tellAdviser(tx, actor, job, news.partly(open.map(lineName), remark));
      else if (remark) await tellAdviser(tx, actor, job, news.openPoints(remark));
      else if (before.status !== 'installed') await tellAdviser(tx, actor, job, news.installed);
      if (!job.email) return;
      await sendMail(tx, {
        to: job.email,
        sender: job.dealer_name,
        replyTo: order.va.email,
        subject: sheetTexts.mailSubject(job.number),
        blocks: [
          sheetTexts.greeting(customerName(job)),
          now.misfit_open ? sheetTexts.partlyText : sheetTexts.mailText,
          ...(now.misfit_open ? [] : await payBlocks(tx, job.quote_id, job.email)),
          sheetTexts.regards(job.dealer_name),
        ],
        attachments: [pdf_path],
        origin: {
          company_id: job.company_id,
          user_id: job.adviser_id,
          path: assemblyPath(id),
          customer_id: job.customer_id,
        },
      });
    }),
  );
}
