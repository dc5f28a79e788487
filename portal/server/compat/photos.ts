import { mayEnter } from '../../../shared/api/access.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import * as api from '../../../shared/api/quotes/photos.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { findFile, removeFile } from '../core/files/files.ts';
import { UPLOAD } from '../core/files/photos.ts';
import { found, notFound } from '../core/http/errors.ts';
import { type Call, route } from '../core/http/route.ts';
import { editQuote } from '../quotes/edit-quote.ts';
import { QUOTE_PHOTO } from '../quotes/files.ts';

function remove({ services, actor, input: { path } }: Call<typeof api.deletePhoto>): Promise<typeof SUCCESS> {
  return inTransaction(services, async (tx) => {
    const { kind, owner_id } = found(await findFile(tx, path));
    const { company } = actor;
    if (kind === QUOTE_PHOTO && owner_id && company && mayEnter(actor, 'quotes')) {
      await editQuote(tx, { ...actor, company }, { id: owner_id }, async (_, { content }) => {
        content.assembly.images = content.assembly.images.filter((image) => image !== path);
        if (content.impressions) content.impressions = content.impressions.filter((one) => one.path !== path);
      });
    } else if (kind !== UPLOAD || owner_id !== actor.id) throw notFound();
    await removeFile(tx, path);
    return SUCCESS;
  });
}

export const photoRoutes = [route(api.deletePhoto, remove), route(api.deletePhotoByPost, remove)];
