import type * as api from '../../../shared/api/assembly/assembly.ts';
import type { AssemblyLine } from '../../../shared/api/assembly/assembly-order.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { fullName } from '../../../shared/text/names.ts';
import { toJson } from '../core/db/values.ts';
import { storeFile } from '../core/files/files.ts';
import { takeSignature } from '../core/files/take-signature.ts';
import { conflict } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import type { Call } from '../core/http/route.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { sha256 } from '../core/secrets.ts';
import { timestamp } from '../core/services.ts';
import { handoverSheet } from './documents.ts';
import { ownerOf } from './files.ts';
import { jobLines, presentJob } from './read-job.ts';
import { changeJob, findJob, requireMayBecome, withJob } from './stored-job.ts';
import { tellAdviser } from './tell.ts';
import { news, sheetTexts, texts } from './texts.ts';

const idsOf = (lines: AssemblyLine[]): string => lines.map(({ id }) => id).join();

/** Freezes what the customer signed for as a PDF, and mails it to them. */
export async function handOver(call: Call<typeof api.handOverAssembly>): Promise<void> {
  const { services, actor, input } = call;
  const { id, name, remark = '' } = input;
  const shown = await findJob(services, actor, id);
  requireMayBecome(shown, 'installed');
  const order = await presentJob(services, actor, shown);
  if (input.line_ids && input.line_ids.join() !== idsOf(order.order_items)) throw conflict(texts.changedMeanwhile);
  const signed_at = timestamp(services);
  const sheet = await handoverSheet(services, order, {
    name,
    remark,
    signature: await takeSignature(input.signature, 'signature'),
    witness: fullName(actor),
    signed_at,
  });

  await once(call, (within) =>
    withJob(within, actor, id, async (tx, before) => {
      requireMayBecome(before, 'installed');
      if (before.status === 'measuring_error') throw conflict(texts.misfitOpen);
      if (before.handed_over) throw conflict(texts.handedOver);
      if (idsOf(await jobLines(tx, before)) !== idsOf(order.order_items)) throw conflict(texts.changedMeanwhile);
      const pdf_path = await storeFile(tx, { ...sheet, ...ownerOf(before, 'handover') });
      const pdf_sha256 = sha256(sheet.bytes);
      await tx.db
        .insertInto('assembly_handovers')
        .values({ assembly_id: id, user_id: actor.id, name, remark, pdf_path, pdf_sha256, created_at: signed_at })
        .execute();
      const job = await changeJob(tx, actor, before, {
        action: 'handed_over',
        status: 'installed',
        handed_over: 1,
        misfits: toJson<string[]>([]),
        details: { pdf_sha256 },
      });
      if (remark) await tellAdviser(tx, actor, job, news.openPoints(remark));
      else if (before.status !== 'installed') await tellAdviser(tx, actor, job, news.installed);
      if (!job.email) return;
      await sendMail(tx, {
        to: job.email,
        sender: job.dealer_name,
        replyTo: order.va.email,
        subject: sheetTexts.mailSubject(job.number),
        blocks: [sheetTexts.greeting(customerName(job)), sheetTexts.mailText, sheetTexts.regards(job.dealer_name)],
        attachments: [pdf_path],
      });
    }),
  );
}
