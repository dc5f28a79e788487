import { Camera } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Placeable } from '../../shared/drawing/placements.ts';
import { createDraft, type DraftStorage } from '../../shared/stores/draft.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { useHost } from '../host.ts';
import { onDemand } from '../on-demand.tsx';
import { Button } from '../ui/Button.tsx';

// All that `widget.js` holds of the photo.

export const PhotoView = onDemand(() => import('./PhotoView.tsx'));

export const hasPhoto = ({ photo }: Stores): boolean =>
  !!(photo && (photo.store ?? createDraft(() => photo.storage as DraftStorage, photo.key).read()));

/** Stands in a `.drawing` frame: the way to the visitor's photo, and that photo once there is one. */
export function OwnHouse(props: { stores: Stores; live?: Placeable }): ReactElement {
  const { ownHouse } = useHost().texts;
  const [open, setOpen] = useState(false);
  return (
    <div className="own-house">
      {(open || hasPhoto(props.stores)) && (
        <PhotoView {...props} title={ownHouse} onClose={open ? () => setOpen(false) : undefined} />
      )}
      <Button small icon={Camera} part="photo" onClick={() => setOpen(true)}>
        {ownHouse}
      </Button>
    </div>
  );
}
