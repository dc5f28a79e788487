import { mayEnter } from '../../../../shared/api/access.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import * as api from '../../../../shared/api/quotes/photos.ts';
import type { ServerArea } from '../../core/area.ts';
import { inTransaction } from '../../core/db/transaction.ts';
import { findFile, removeFile, storeFile } from '../../core/files/files.ts';
import { removeUnclaimed, UPLOAD } from '../../core/files/photos.ts';
import { takeImage } from '../../core/files/take-image.ts';
import { found, HttpError, invalidFields, notFound } from '../../core/http/errors.ts';
import { type Call, route } from '../../core/http/route.ts';
import { throttle } from '../../core/http/throttle.ts';
import { HOUR } from '../../core/services.ts';
import { editQuote } from '../edit-quote.ts';
import { QUOTE_PHOTO } from '../files.ts';
import { texts } from './texts.ts';

const UPLOAD_RATE = { limit: 600, windowMs: HOUR };

async function upload({
  services,
  actor,
  input,
}: Call<typeof api.uploadPhotos>): Promise<OutputOf<typeof api.uploadPhotos>> {
  const answer: OutputOf<typeof api.uploadPhotos> = { paths: [], refused: [] };
  for (const file of input.files) {
    try {
      await throttle(services, `photo ${actor.id}`, UPLOAD_RATE);
      const image = await takeImage(file);
      answer.paths.push(await storeFile(services, { ...image, kind: UPLOAD, owner_id: actor.id }));
    } catch (error) {
      if (!(error instanceof HttpError) || (error.status === 429 && answer.paths.length === 0)) throw error;
      answer.refused.push({ name: file.name, message: error.message });
    }
  }
  if (answer.paths.length > 0) return answer;
  throw invalidFields({ files: input.files.length ? answer.refused.map(({ message }) => message) : [texts.noFiles] });
}

function remove({ services, actor, input: { path } }: Call<typeof api.deletePhoto>): Promise<typeof SUCCESS> {
  return inTransaction(services, async (tx) => {
    const { kind, owner_id } = found(await findFile(tx, path));
    const { company } = actor;
    if (kind === QUOTE_PHOTO && owner_id && company && mayEnter(actor, 'quotes')) {
      await editQuote(tx, { ...actor, company }, { id: owner_id }, async (_, { content: { assembly } }) => {
        assembly.images = assembly.images.filter((image) => image !== path);
      });
    } else if (kind !== UPLOAD || owner_id !== actor.id) throw notFound();
    await removeFile(tx, path);
    return SUCCESS;
  });
}

export const photos: ServerArea = {
  files: { [UPLOAD]: (_, actor, file) => actor !== null && actor.id === file.owner_id },
  jobs: [{ name: 'unclaimed photos', everyMs: HOUR, run: removeUnclaimed }],
  routes: [route(api.uploadPhotos, upload), route(api.deletePhoto, remove), route(api.deletePhotoByPost, remove)],
};
