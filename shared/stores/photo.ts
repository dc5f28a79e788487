import { atom, type ReadableAtom } from 'nanostores';
import type { VisitorPhoto } from '../api/impression.ts';
import { isWindow, MAX_PLACEMENTS, type Placement, type Point } from '../drawing/perspective.ts';
import type { CartStore } from './cart.ts';
import { createDraft, type DraftStorage } from './draft.ts';

export interface OwnPhoto {
  /** A JPEG file as base64. */
  data: string;
  size: Point;
}

export interface PhotoState {
  photo: OwnPhoto | null;
  /** One whose line is not in the cart shows the product that is being configured. */
  windows: Placement[];
  /** The visitor has chosen to send it with their request. */
  attached: boolean;
}

/** A visitor's photo of their house. It is kept on their device, and nothing here sends it. */
export interface PhotoStore {
  $state: ReadableAtom<PhotoState>;
  /** Begins again with this photo, or with none. */
  take(photo: OwnPhoto | null): void;
  change(changes: Partial<Omit<PhotoState, 'photo'>>): void;
  /** The windows that show no line of the cart get this one. */
  bind(line: string): void;
  /** For the request, if the visitor has attached it. */
  attachment(): VisitorPhoto | undefined;
  /** Reads what another tab has stored. */
  reload(): void;
}

/** Where a photo is kept. Its store comes with the view, which loads on demand, and then stays. */
export interface PhotoPlace {
  storage?: DraftStorage;
  /** Holds something exactly while there is a photo. */
  key: string;
  /** On a device that visitors share, whose files are not theirs to browse. */
  cameraOnly?: boolean;
  store?: PhotoStore;
}

const NONE: PhotoState = { photo: null, windows: [], attached: false };

const isBetween = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;
const isPair = (pair: unknown, min: number, max: number): boolean =>
  Array.isArray(pair) && pair.length === 2 && pair.every((value) => isBetween(value, min, max));

const isPlacement = (one: Placement | null): boolean =>
  Array.isArray(one?.corners) &&
  one.corners.every((corner) => isPair(corner, 0, 1)) &&
  isWindow(one.corners) &&
  isBetween(one.lowered, 0, 100);

export function photoOf(place: PhotoPlace, cart: CartStore): PhotoStore {
  place.store ??= createPhotoStore(place, cart);
  return place.store;
}

function createPhotoStore({ storage, key }: PhotoPlace, cart: CartStore): PhotoStore {
  // Apart, so that moving a corner does not write the photo again.
  const placing = createDraft<Omit<PhotoState, 'photo'>>(() => storage as DraftStorage, key);
  const file = createDraft<OwnPhoto>(() => storage as DraftStorage, `${key}:file`);
  const $state = atom(NONE);
  const inCart = ({ line }: Placement): boolean => cart.$state.get().lines.some(({ id }) => id === line);

  function reload(): void {
    const [photo, kept] = [file.read(), placing.read()];
    if (!kept || typeof photo?.data !== 'string' || !isPair(photo.size, 1, 10_000)) $state.set(NONE);
    else {
      const windows = Array.isArray(kept.windows) ? kept.windows.filter(isPlacement).slice(0, MAX_PLACEMENTS) : [];
      const known = $state.get().photo;
      $state.set({ photo: known?.data === photo.data ? known : photo, windows, attached: kept.attached === true });
    }
  }

  function change(changes: Partial<PhotoState>): void {
    $state.set({ ...$state.get(), ...changes });
    const { photo, ...rest } = $state.get();
    placing.write(photo && rest);
  }

  reload();
  return {
    $state,
    reload,
    change,
    take(photo) {
      // Storage that has no room for the new photo must not keep the old one.
      file.write(null);
      file.write(photo);
      change({ ...NONE, photo });
    },
    bind: (line) => change({ windows: $state.get().windows.map((one) => (inCart(one) ? one : { ...one, line })) }),
    attachment() {
      const { photo, windows, attached } = $state.get();
      return photo && attached ? { ...photo, windows: windows.filter(inCart) } : undefined;
    },
  };
}
