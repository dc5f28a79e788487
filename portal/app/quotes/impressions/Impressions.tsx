import { Move, Trash2 } from 'lucide';
import { type ReactElement, useRef, useState } from 'react';
import { type Api, ApiError } from '../../../../shared/api/client.ts';
import { fileUrl } from '../../../../shared/api/files.ts';
import { MAX_IMAGE_MEGABYTES, uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { type Impression, MAX_IMPRESSIONS, type Point } from '../../../../shared/drawing/perspective.ts';
import { newPlacement, type Placeable, placeableOf, shownOf } from '../../../../shared/drawing/placements.ts';
import { Placer } from '../../../../widget/impression/Placer.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { FilePicker } from '../../kit/FilePicker.tsx';
import { ImpressionView, storedPhoto } from '../../kit/photos/ImpressionView.tsx';
import { ACCEPTED_IMAGES } from '../../kit/photos/Photos.tsx';
import { useAction } from '../../kit/useAction.ts';
import type { Editor } from '../useEditor.ts';
import './impressions.css';
import { texts } from './texts.ts';

async function sizeOf(path: string): Promise<Point> {
  const image = Object.assign(new Image(), { src: fileUrl(path) });
  await image.decode().catch(() => Promise.reject(new ApiError(0)));
  return [image.naturalWidth, image.naturalHeight];
}

/** Ready to be placed: without the windows of lines that have gone, and with at least one. */
function opened(one: Impression, products: Placeable[]): Impression {
  const windows = one.windows.filter(({ line }) => products.some((product) => product.line === line));
  return { ...one, windows: windows.length > 0 ? windows : [newPlacement(products[0] as Placeable, one.size, 0)] };
}

/** The quote's products on photos of the house. */
export function Impressions({ editor: { quote, draft, form, locked } }: { editor: Editor }): ReactElement | null {
  const { impressions } = form.values;
  const products = draft.order_items.filter(({ drawing }) => drawing).map(placeableOf);
  const [openPath, setOpenPath] = useState<string | null>(null);
  // An upload ends after the list may have changed.
  const latest = useRef(impressions);
  latest.current = impressions;
  const placing = !locked && products.length > 0;
  const open = impressions.find(({ path }) => path === openPath);

  function put(one: Impression, delay?: number): void {
    const known = latest.current.some(({ path }) => path === one.path);
    const next = known
      ? latest.current.map((other) => (other.path === one.path ? one : other))
      : [...latest.current, one];
    form.change({ impressions: next }, delay);
  }

  function place(one: Impression): void {
    put(opened(one, products), 0);
    setOpenPath(one.path);
  }

  async function add(path: string): Promise<void> {
    const size = await sizeOf(path);
    if (latest.current.length >= MAX_IMPRESSIONS) throw new ApiError(422, { message: texts.full });
    place({ path, size, windows: [] });
  }
  const use = useAction(add);

  async function upload(file: File, api: Api): Promise<void> {
    for (const path of (await api(uploadPhotos, { files: [file] })).paths) await add(path);
  }

  async function remove({ path }: Impression): Promise<void> {
    if (await confirm({ text: texts.removeQuestion, danger: true }))
      form.change({ impressions: latest.current.filter((one) => one.path !== path) }, 0);
  }

  if (!placing && impressions.length === 0) return null;
  const room = placing && impressions.length < MAX_IMPRESSIONS;
  const unused = form.values.images.filter((image) => !impressions.some(({ path }) => path === image));
  return (
    <Card title={texts.title} subtitle={placing && texts.intro}>
      {impressions.length > 0 && (
        <ul className="plain-list impression-list">
          {impressions.map((one, at) => (
            <li key={one.path}>
              <ImpressionView impression={one} products={products} />
              {shownOf(one.windows, products).length === 0 && <p className="muted small">{texts.bare}</p>}
              {!locked && (
                <div className="row">
                  {placing && (
                    <Button small icon={Move} onClick={() => place(one)}>
                      {texts.place}
                    </Button>
                  )}
                  <Button
                    small
                    variant="ghost"
                    icon={Trash2}
                    label={texts.remove(at + 1)}
                    onClick={() => remove(one)}
                  />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      {room && (
        <FilePicker
          label={texts.add}
          hideLabel
          accept={ACCEPTED_IMAGES}
          maxMegabytes={MAX_IMAGE_MEGABYTES}
          keepFor={`impression:${quote.id}`}
          onFile={upload}
        />
      )}
      {room && unused.length > 0 && (
        <div className="row">
          <span className="muted small">{texts.orUse}</span>
          {unused.map((path) => (
            <button key={path} type="button" className="impression-source" onClick={() => use.run(path)}>
              <img src={fileUrl(path)} alt={texts.use(form.values.images.indexOf(path) + 1)} loading="lazy" />
            </button>
          ))}
        </div>
      )}
      {open && placing && (
        <Dialog
          title={texts.place}
          size="large"
          onClose={() => setOpenPath(null)}
          footer={
            <Button variant="primary" onClick={() => setOpenPath(null)}>
              {texts.done}
            </Button>
          }
        >
          <Placer
            photo={storedPhoto(open)}
            windows={opened(open, products).windows}
            products={products}
            onChange={(windows) => put({ ...open, windows })}
          />
        </Dialog>
      )}
    </Card>
  );
}
