import type { Device } from '../../../shared/stores/offline/device.ts';
import type { Change } from '../../../shared/stores/offline/types.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { escapeHtml } from '../../../shared/text/html.ts';
import { describe } from './describe.ts';
import type { Named } from './records.ts';
import { decisionTexts as texts } from './texts.ts';

async function inline(device: Device, url: string): Promise<string> {
  const file = await device.bytes(url);
  if (!file) return url;
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([file.bytes], { type: file.type }));
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return String(reader.result);
}

async function chapter(device: Device, change: Change): Promise<string> {
  const { mine, pictures } = describe(device, { ...change, refusal: undefined }, true);
  const sources = await Promise.all(pictures.map((url) => inline(device, url)));
  return [
    `<h2>${escapeHtml(device.titleOf(change))}</h2><p>${texts.madeAt(formatDateTime(new Date(change.at)))}</p>`,
    ...mine.map(([label, text]) => `<p><b>${escapeHtml(label)}</b><br>${escapeHtml(text)}</p>`),
    ...sources.map((source) => `<img alt="${texts.photo}" src="${escapeHtml(source)}">`),
  ].join('');
}

/** Work that the server will not take, photos and signature included, as one page to keep or to forward. */
export async function saveAsFile(device: Device, { name, note }: Named, changes: Change[]): Promise<void> {
  const title = `${name}, ${note}`;
  const chapters = await Promise.all(changes.map((change) => chapter(device, change)));
  const style = 'body{font-family:sans-serif;white-space:pre-line}img{max-width:100%}';
  const head = `<!doctype html><html lang="nl"><meta charset="utf-8"><title>${escapeHtml(title)}</title><style>${style}</style>`;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([head, `<h1>${escapeHtml(title)}</h1>`, ...chapters], { type: 'text/html' }),
  );
  link.download = `${name}.html`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
