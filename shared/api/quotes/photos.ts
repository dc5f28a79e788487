import { array, object, optional, string } from 'superstruct';
import { asSet } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { list, requiredText, Success, text, Upload } from '../fields.ts';

export const MAX_IMAGE_MEGABYTES = 25;
export const MAX_IMAGE_MEGAPIXELS = 110;
/** On one record, and in one upload. */
export const MAX_PHOTOS = 30;

/** The paths of a record's photos, in their order. Saving them makes the uploads among them that record's own. */
export const PhotoPaths = asSet(list(requiredText(300), MAX_PHOTOS));

export const uploadPhotos = endpoint({
  method: 'POST',
  path: '/api/image-uploader/upload',
  summary: 'Takes in photos. Those that are refused are named; if none is left, the answer is 422',
  access: 'assembly',
  upload: true,
  input: object({ files: list(Upload, MAX_PHOTOS), tempId: optional(text(100)) }),
  output: object({ paths: array(string()), refused: array(object({ name: string(), message: string() })) }),
});

export const deletePhoto = endpoint({
  method: 'DELETE',
  path: '/api/image-uploader/delete/:path{.+}',
  summary: 'Removes an upload of your own, or a photo of a quote',
  access: 'assembly',
  input: object({ path: requiredText(300) }),
  output: Success,
});
export const deletePhotoByPost = endpoint({ ...deletePhoto, method: 'POST' });
