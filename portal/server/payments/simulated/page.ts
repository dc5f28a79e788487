import type { Context } from 'hono';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { escapeHtml } from '../../../../shared/text/html.ts';
import type { Order } from './orders.ts';
import { texts } from './texts.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";

const STYLE = `
body { margin: 0; background: #eef2f6; color: #14212e; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 380px; margin: 24px auto; padding: 24px; background: #fff; border-radius: 12px }
h1 { margin: 0; font-size: 16px } h2 { margin: 16px 0 0; font-size: 14px } strong { font-size: 36px }
form { display: grid; gap: 8px } p { color: #44525f }
button { min-height: 44px; border: 1px solid #66737f; border-radius: 8px; background: #fff; color: inherit; font: inherit; cursor: pointer }
.pay { border-color: #14508c; background: #14508c; color: #fff; font-weight: 600 }
@media (max-width: 460px) { main { margin: 16px } }`;

const button = (label: string, query: string, kind = ''): string =>
  `<button class="${kind}" formaction="?${escapeHtml(query)}">${label}</button>`;

const FORM = `<form method="post">
${texts.methods.map((label) => button(label, 'status=completed', 'pay')).join('')}
${button(texts.cancel, 'status=cancelled')}
<h2>${texts.mishaps}</h2>
${button(texts.silent, 'status=completed&silent=1')}
${button(texts.uncleared, 'status=uncleared')}
${button(texts.declined, 'status=declined')}
</form>`;

/** Where a payment link leads. It stands for another site, so it shares nothing with the portal's pages. */
export function paymentPage(http: Context, { amount_cents, link }: Order, open: boolean, back: string): Response {
  const closed = `<p>${texts.closed}</p><a href="${escapeHtml(back)}">${texts.back}</a>`;
  const html = `<!doctype html><html lang="nl"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>${texts.title}</title><style>${STYLE}</style>
<main><h1>${texts.title}</h1><p>${texts.noMoney}</p>
<strong>${formatEuro(amount_cents)}</strong><p>${escapeHtml(link?.description ?? '')}</p>${open ? FORM : closed}</main></html>`;
  return http.html(html, 200, { 'Content-Security-Policy': POLICY });
}
