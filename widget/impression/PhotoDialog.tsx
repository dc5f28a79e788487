import { Camera, Image } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { MAX_PLACEMENTS, type Placement } from '../../shared/drawing/perspective.ts';
import { newPlacement, type Placeable } from '../../shared/drawing/placements.ts';
import type { OwnPhoto, PhotoStore } from '../../shared/stores/photo.ts';
import { fillIn } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { useTexts } from '../ui/texts.ts';
import { Example } from './Example.tsx';
import { PhotoCanvas } from './PhotoCanvas.tsx';
import { Placer } from './Placer.tsx';
import { decode, MAX_MEGABYTES, shrink } from './photo-file.ts';
import { PHOTO_TEXTS } from './photo-texts.ts';

interface PhotoDialogProps {
  title?: string;
  store: PhotoStore;
  photo: OwnPhoto | null;
  windows: Placement[];
  /** The first is the one that the visitor came for. */
  products: Placeable[];
  cameraOnly?: boolean;
  onClose: () => void;
}

function Picking({ title, store, products, cameraOnly, onClose }: PhotoDialogProps): ReactElement {
  const texts = { ...PHOTO_TEXTS, ...useTexts() };
  const input = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const camera = cameraOnly || matchMedia('(pointer: coarse)').matches;

  async function take(file?: File): Promise<void> {
    if (!file) return;
    const refuse = (text: string): void => setState({ error: fillIn(text, { name: file.name, size: MAX_MEGABYTES }) });
    if (file.size > MAX_MEGABYTES * 2 ** 20) return refuse(texts.photoTooLarge);
    setState({ busy: true });
    try {
      const photo = await shrink(file);
      await decode(photo);
      store.take(photo);
    } catch {
      refuse(/hei[cf]$/i.test(file.name) ? texts.photoHeic : texts.photoUnreadable);
    }
  }

  function ask(capture: boolean): void {
    if (capture) input.current?.setAttribute('capture', 'environment');
    else input.current?.removeAttribute('capture');
    input.current?.click();
  }

  const button = (capture: boolean): ReactElement => (
    <Button
      icon={capture ? Camera : Image}
      {...(capture === camera && { variant: 'primary', busy: state.busy, 'data-autofocus': true })}
      onClick={() => ask(capture)}
    >
      {capture ? texts.takePhoto : texts.pickPhoto}
    </Button>
  );

  return (
    <Dialog
      title={title}
      className="picking"
      onClose={onClose}
      footer={
        <>
          {!cameraOnly && button(false)}
          {camera && button(true)}
        </>
      }
    >
      <div className="stack">
        <Example drawing={products[0]?.drawing} />
        <p>{texts.photoIntro}</p>
        <p className="muted small">{texts.photoPrivate}</p>
        {state.error && <Notice tone="danger">{state.error}</Notice>}
        <input
          ref={input}
          type="file"
          accept="image/*"
          hidden
          onChange={({ currentTarget }) => {
            take(currentTarget.files?.[0]);
            // Or choosing the same file again would not count as a change.
            currentTarget.value = '';
          }}
        />
      </div>
    </Dialog>
  );
}

function Placing({
  title,
  store,
  photo,
  windows,
  products,
  onClose,
}: PhotoDialogProps & { photo: OwnPhoto }): ReactElement | null {
  const texts = { ...PHOTO_TEXTS, ...useTexts() };
  const [asking, setAsking] = useState(false);
  const [placed, setPlaced] = useState(false);
  // A window for a product that is being configured elsewhere on the page is left as it is.
  const isHere = ({ line }: Placement): boolean => products.some((product) => product.line === line);
  const here = windows.filter(isHere);
  const change = (next: Placement[]): void =>
    store.change({ windows: [...next, ...windows.filter((one) => !isHere(one))].slice(0, MAX_PLACEMENTS) });

  // biome-ignore lint/correctness/useExhaustiveDependencies: once, so that a window that is removed stays away
  useEffect(() => {
    const [first] = products;
    if (first && !here.some(({ line }) => line === first.line))
      change([...here, newPlacement(first, photo.size, here.length)]);
    setPlaced(true);
  }, []);
  if (!placed) return null;

  return (
    <Dialog
      title={title}
      size="large"
      className="placing"
      onClose={onClose}
      footer={
        <>
          <Button variant="ghost" onClick={() => setAsking(true)}>
            {texts.removePhoto}
          </Button>
          <Button variant="primary" onClick={onClose}>
            {texts.placed}
          </Button>
        </>
      }
    >
      {here.length > 0 && (
        <Placer
          photo={{ size: photo.size, view: <PhotoCanvas photo={photo} onDamaged={() => store.take(null)} /> }}
          windows={here}
          products={products}
          onChange={change}
        />
      )}
      {asking && (
        <Confirm
          title={texts.removePhotoQuestion}
          danger
          onAnswer={(yes) => (yes ? store.take(null) : setAsking(false))}
        />
      )}
    </Dialog>
  );
}

/** First the choice of a photo, and then the products on it. */
export function PhotoDialog(props: PhotoDialogProps): ReactElement {
  return props.photo ? <Placing {...props} photo={props.photo} /> : <Picking {...props} />;
}
