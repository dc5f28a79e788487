import type { MailBlock } from '../../../../shared/api/mailbox.ts';
import { escapeHtml } from '../../../../shared/text/html.ts';

export type { MailBlock };

export interface MailContent {
  /** The name that the mail speaks in: the manufacturer's or a dealer's. */
  sender: string;
  subject: string;
  blocks: MailBlock[];
}

const lines = (text: string): string => escapeHtml(text).replaceAll('\n', '<br>');

function blockHtml(block: MailBlock): string {
  if (typeof block === 'string') return `<p style="margin:0 0 16px">${lines(block)}</p>`;
  if ('button' in block) {
    const style =
      'display:inline-block;padding:12px 20px;border-radius:8px;background:#b4460f;color:#fff;font-weight:600;text-decoration:none';
    return `<p style="margin:24px 0"><a href="${escapeHtml(block.url)}" style="${style}">${lines(block.button)}</a></p>`;
  }
  const cell = 'padding:8px 0;border-top:1px solid #e7e5e4;vertical-align:top';
  const rows = block.rows.map(
    ([label, value]) =>
      `<tr><td style="${cell}">${lines(label)}</td><td style="${cell};padding-left:16px;text-align:right">${lines(value)}</td></tr>`,
  );
  return `<table role="presentation" style="width:100%;margin:0 0 16px;border-collapse:collapse">${rows.join('')}</table>`;
}

function blockText(block: MailBlock): string {
  if (typeof block === 'string') return block;
  return 'button' in block
    ? `${block.button}: ${block.url}`
    : block.rows.map((row) => row.filter(Boolean).join(': ')).join('\n');
}

export function renderMail({ sender, subject, blocks }: MailContent): { html: string; text: string } {
  const html = `<!doctype html><html lang="nl"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f5f5f4;color:#1c1917;font:15px/1.5 system-ui,sans-serif">
<div style="max-width:520px;margin:auto;padding:28px;border-radius:12px;background:#fff">
<p style="margin:0 0 8px;color:#57534e;font-weight:600">${escapeHtml(sender)}</p>
<h1 style="margin:0 0 20px;font-size:21px;line-height:1.3">${escapeHtml(subject)}</h1>
${blocks.map(blockHtml).join('\n')}
</div></body></html>`;
  return { html, text: `${[...blocks.map(blockText), sender].join('\n\n')}\n` };
}
