import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import * as api from '../../../../shared/api/quotes/photos.ts';
import type { ServerArea } from '../../core/area.ts';
import { storeFile } from '../../core/files/files.ts';
import { removeUnclaimed, UPLOAD } from '../../core/files/photos.ts';
import { takeImage } from '../../core/files/take-image.ts';
import { HttpError, invalidFields } from '../../core/http/errors.ts';
import { type Call, route } from '../../core/http/route.ts';
import { throttle } from '../../core/http/throttle.ts';
import { HOUR } from '../../core/services.ts';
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
      if (!(error instanceof HttpError) || (error.status !== 422 && answer.paths.length === 0)) throw error;
      answer.refused.push({ name: file.name, message: error.message });
    }
  }
  if (answer.paths.length > 0) return answer;
  throw invalidFields({ files: input.files.length ? answer.refused.map(({ message }) => message) : [texts.noFiles] });
}

export const photos: ServerArea = {
  files: { [UPLOAD]: (_, actor, file) => actor !== null && actor.id === file.owner_id },
  routines: [{ name: 'unclaimed photos', everyMs: HOUR, run: removeUnclaimed }],
  routes: [route(api.uploadPhotos, upload)],
};
