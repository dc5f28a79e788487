import { X } from 'lucide';
import { type ReactElement, useRef, useState } from 'react';
import { type Api, ApiError, TIMEOUT_MS } from '../../../../shared/api/client.ts';
import { fileUrl } from '../../../../shared/api/files.ts';
import { MAX_IMAGE_MEGABYTES, MAX_PHOTOS, uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { isLocalFile } from '../../../../shared/offline/local-ids.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import type { FieldProps } from '../../../../widget/ui/Field.tsx';
import { finishWork } from '../../core/router.ts';
import { confirm } from '../confirm.tsx';
import { FilePicker } from '../FilePicker.tsx';
import { toast } from '../toast.tsx';
import './photos.css';
import { Slider } from './Slider.tsx';
import { texts } from './texts.ts';

interface PhotosProps extends FieldProps {
  paths: string[];
  /** The record for which the browser keeps photos until they are sent. */
  keepFor?: string;
  /** Gets the new list, which the record must then save. Without it the photos can only be looked at. */
  onChange?(paths: string[]): void;
}

/** Naming these makes an iPhone hand over its HEIC photos as JPEG. */
export const ACCEPTED_IMAGES = 'image/jpeg,image/png,image/webp';

const UPLOAD_DELAY_MS = 1000;

const isThere = async (path: string): Promise<boolean> =>
  isLocalFile(path) ||
  fetch(fileUrl(path), { method: 'HEAD', signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    ({ status }) => status !== 404,
    () => true,
  );

/** A record's photos: thumbnails that open a slider, and a way to add and remove them. */
export function Photos({ paths, onChange, ...field }: PhotosProps): ReactElement {
  const [open, setOpen] = useState<number | null>(null);
  // Uploads end after the list may have changed.
  const latest = useRef(paths);
  latest.current = paths;
  const trouble = useRef({ missing: [] as string[], fault: false });

  function change(next: string[]): void {
    latest.current = next;
    onChange?.(next);
  }

  async function add(file: File, api: Api): Promise<void> {
    if (latest.current.length >= MAX_PHOTOS) throw new ApiError(422, { message: texts.full });
    const { paths: added } = await api(uploadPhotos, { files: [file] }).catch((error: unknown) => {
      trouble.current.fault ||= error instanceof ApiError && error.status >= 500;
      throw error;
    });
    for (const path of added) {
      if (await isThere(path)) change([...latest.current, path]);
      else trouble.current.missing.push(file.name);
    }
  }

  async function done({ arrived }: { arrived: number }): Promise<void> {
    const { missing, fault } = trouble.current;
    trouble.current = { missing: [], fault: false };
    if (missing.length > 0) toast.error(texts.missing(missing));
    if (arrived > missing.length) toast.success(texts.saved);
    if (!fault) return;
    toast.error(texts.uploadFailed);
    if (await confirm({ text: texts.reloadQuestion, yes: texts.reload }))
      void finishWork().then(() => location.reload());
  }

  async function remove(path: string): Promise<void> {
    if (!(await confirm({ text: texts.removeQuestion, danger: true }))) return;
    change(latest.current.filter((other) => other !== path));
    toast.success(texts.removed);
  }

  return (
    <div className="stack">
      {onChange && (
        <FilePicker
          multiple
          delay={UPLOAD_DELAY_MS}
          accept={ACCEPTED_IMAGES}
          maxMegabytes={MAX_IMAGE_MEGABYTES}
          hint={texts.hint}
          {...field}
          onFile={add}
          onDone={done}
        />
      )}
      {paths.length > 0 && (
        <ul className="photo-list plain-list">
          {paths.map((path, index) => (
            <li key={path}>
              <button type="button" className="photo-thumb" onClick={() => setOpen(index)}>
                <img src={fileUrl(path)} alt={texts.view(index + 1)} loading="lazy" />
              </button>
              {onChange && <Button small icon={X} label={texts.remove(index + 1)} onClick={() => remove(path)} />}
            </li>
          ))}
        </ul>
      )}
      {open !== null && paths.length > 0 && <Slider paths={paths} start={open} onClose={() => setOpen(null)} />}
    </div>
  );
}
