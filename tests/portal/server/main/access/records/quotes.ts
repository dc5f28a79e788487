import { deletePhoto, deletePhotoByPost, uploadPhotos } from '../../../../../../shared/api/quotes/photos.ts';
import * as lines from '../../../../../../shared/api/quotes/quote-lines.ts';
import * as api from '../../../../../../shared/api/quotes/quotes.ts';
import { phonePhoto, readyQuote, withPartner } from '../../../../../support/quotes.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { common, owned } from '../entries.ts';
import { lead } from './leads.ts';

export async function quote({ owner }) {
  return { id: (await readyQuote(owner)).id };
}

const named = (key, rest) => async (scene) => ({ [key]: (await quote(scene)).id, ...rest });

async function line({ owner }) {
  return { id: (await readyQuote(owner)).order_items[0].id };
}

async function photo({ owner, server }) {
  const { assembly } = await readyQuote(owner, await withPartner(owner, server.ids.users.monteur));
  return { path: assembly.images[0] };
}

async function upload({ owner }) {
  return { path: (await owner(uploadPhotos, { files: [await phonePhoto()] })).paths[0] };
}

export default [
  common(api.createQuote, "A line's id is replaced by a new one"),
  common(api.listQuotes, "It filters the caller's own quotes"),
  common(uploadPhotos, 'tempId names nothing'),
  ...[api.getQuote, api.getTimeline, api.getAnswers, api.copyQuote, api.refreshQuote].map((call) => owned(call, quote)),
  ...[api.deleteQuote, api.sendQuote, api.rejectQuote, lines.removeQuoteLines].map((call) => owned(call, quote)),
  owned(api.createQuoteFromLead, async (scene) => ({ lead: await lead(scene) })),
  owned(api.updateQuote, named('id', { comment: 'Anders' })),
  owned(api.updateQuoteCustomer, named('order_id', { data: { place: 'Elders' } })),
  owned(api.updateQuoteAssembly, named('order_id', { data: { title: 'Anders' } })),
  owned(api.saveAnswers, named('quotation_id', { answers: [] })),
  owned(api.previewQuote, named('orderId', { type: 'quotation' })),
  owned(lines.addQuoteLines, named('id', { lines: [smallLine()] })),
  owned(lines.changeQuoteLines, named('id', { lines: [] })),
  owned(lines.saveQuoteItem, named('order_id', { product_type: 'luik', localStorageData: smallLine() })),
  ...[lines.getQuoteItem, lines.changeQuoteItem, lines.deleteOrderLine].map((call) => owned(call, line)),
  owned(lines.updateOrderLine, async (scene) => ({ action: 'duplicate', product: JSON.stringify(await line(scene)) })),
  owned(deletePhoto, photo),
  owned(deletePhotoByPost, upload),
];
