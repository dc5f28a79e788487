import { Image, Ruler } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { type Placeable, placeableOf, shownOf } from '../../shared/drawing/placements.ts';
import type { CartStore } from '../../shared/stores/cart.ts';
import { type PhotoPlace, photoOf } from '../../shared/stores/photo.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { useHost } from '../host.ts';
import { Button } from '../ui/Button.tsx';
import { useStore } from '../use-store.ts';
import { AttachPhoto } from './AttachPhoto.tsx';
import { CloseUp } from './CloseUp.tsx';
import { PhotoDialog } from './PhotoDialog.tsx';
import { PHOTO_TEXTS } from './photo-texts.ts';

export { default as css } from './photo.css?inline';

interface PhotoViewProps {
  stores: Stores;
  /** The product that is being configured. */
  live?: Placeable;
  /** Shows only the choice to send the photo with a request. */
  attaching?: boolean;
  title?: string;
  /** With it, the dialog is open. */
  onClose?: () => void;
}

/** On a phone the frame grows for a photo, and would lie over the top of the open question. */
function uncoverStep({ shadowRoot }: HTMLElement): void {
  const layout = [...(shadowRoot?.querySelectorAll('.layout') ?? [])].at(-1);
  const step = layout?.querySelector('[aria-current=step]');
  const [frame, box] = [layout?.querySelector('.drawing'), step].map((part) => part?.getBoundingClientRect());
  if (frame && box && box.top < frame.bottom && box.right > frame.left) step?.scrollIntoView();
}

/** A dialog that took another's place cannot hand the focus back by itself. In a cart the button goes with the photo. */
function regainFocus({ shadowRoot }: HTMLElement): void {
  const places = [...(shadowRoot?.querySelectorAll<HTMLElement>('.cart,[part=photo]') ?? [])];
  for (const place of places.reverse()) if (!shadowRoot?.activeElement) place.focus({ preventScroll: true });
}

/** Every view of the visitor's photo, since two that load on demand could not share their code. */
export default function PhotoView({ stores, live, attaching, title, onClose }: PhotoViewProps): ReactElement {
  const { texts: given, element } = useHost();
  const texts = { ...PHOTO_TEXTS, ...given };
  const [place, cart] = [stores.photo as PhotoPlace, stores.cart as CartStore];
  const store = photoOf(place, cart);
  const { photo, windows: kept } = useStore(store.$state);
  const { lines, status } = useStore(cart.$state);
  const [drawn, setDrawn] = useState(false);

  const isNew = !!live && !live.line;
  useEffect(() => {
    cart.settled();
    const follow = ({ key }: StorageEvent): unknown => key === place.key && store.reload();
    addEventListener('storage', follow);
    const stop = cart.$change.listen((change) => {
      if (isNew && change?.action === 'add' && change.origin === element && change.line) store.bind(change.line.id);
    });
    return () => {
      stop();
      removeEventListener('storage', follow);
    };
  }, [cart, place, store, element, isNew]);

  if (attaching) return <AttachPhoto store={store} cart={cart} />;

  const others = lines.filter(({ id }) => id !== live?.line).map(placeableOf);
  const products = live ? [{ ...live, title: `${live.title} ${texts.inTheMaking}` }, ...others] : others;
  const windows = kept.map((one) => (lines.some(({ id }) => id === one.line) ? one : { ...one, line: undefined }));
  const shown = status === 'loading' ? [] : shownOf(windows, products);
  const subject = live ? shown.filter(({ line }) => line === live.line) : shown;
  return (
    <>
      {photo && (!live || subject.length > 0) && (
        <>
          {!drawn && <CloseUp photo={photo} shown={shown} subject={subject} onDamaged={() => store.take(null)} />}
          {live && (
            <Button
              small
              icon={drawn ? Image : Ruler}
              label={drawn ? texts.showPhoto : texts.showDrawing}
              onClick={() => setDrawn(!drawn)}
            />
          )}
        </>
      )}
      {onClose && status !== 'loading' && (
        <PhotoDialog
          {...{ title, store, photo, windows, products }}
          cameraOnly={place.cameraOnly}
          onClose={() => {
            setDrawn(false);
            onClose();
            requestAnimationFrame(() => {
              regainFocus(element);
              uncoverStep(element);
            });
          }}
        />
      )}
    </>
  );
}
