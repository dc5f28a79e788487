import type { ReactElement } from 'react';
import { placeableOf, shownOf } from '../../shared/drawing/placements.ts';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { PhotoStore } from '../../shared/stores/photo.ts';
import { useTexts } from '../ui/texts.ts';
import { useStore } from '../use-store.ts';
import { CloseUp } from './CloseUp.tsx';
import { PHOTO_TEXTS } from './photo-texts.ts';

/** The one place where a visitor lets their photo leave the device. */
export function AttachPhoto({ store, cart }: { store: PhotoStore; cart: CartStore }): ReactElement | null {
  const texts = { ...PHOTO_TEXTS, ...useTexts() };
  const { photo, windows, attached } = useStore(store.$state);
  const { lines } = useStore(cart.$state);
  if (!photo) return null;
  const shown = shownOf(windows, lines.map(placeableOf));
  return (
    <label className="check attach">
      <input
        type="checkbox"
        checked={attached}
        onChange={(event) => store.change({ attached: event.currentTarget.checked })}
      />
      <span>
        {texts.attach} <small className="muted">{texts.attachHint}</small>
      </span>
      {/* All of it, since all of it is sent. */}
      <span className="attach-photo" aria-hidden="true">
        <CloseUp photo={photo} shown={shown} subject={[]} />
      </span>
    </label>
  );
}
