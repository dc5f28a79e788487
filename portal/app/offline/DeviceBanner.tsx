import { useStore } from '@nanostores/react';
import { X } from 'lucide';
import { type ReactElement, useState } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { $route } from '../core/router.ts';
import { tabStorage } from '../core/storage.ts';
import './offline.css';
import { DEVICE_PAGE } from './pages.ts';
import { texts } from './texts.ts';
import { useDevice } from './useDevice.ts';

const SEEN = 'lamel:1:storage-problem';

/** Says what is on the device only, for as long as anything is. */
export default function DeviceBanner(): ReactElement | null {
  const { away, problem, held, changes } = useDevice();
  const [seen, setSeen] = useState(() => tabStorage.getItem(SEEN));
  if (useStore($route).path === DEVICE_PAGE) return null;

  if (away || changes.length > 0) {
    return (
      <div className="offline-strip" data-held={held > 0} role="status">
        <a href={DEVICE_PAGE}>
          <span>
            {away && <strong>{texts.away} </strong>}
            {held ? texts.held(held) : changes.length > 0 ? texts.unsent(changes.length) : texts.awayHint}
          </span>
        </a>
      </div>
    );
  }
  if (!problem || problem === seen) return null;
  function close(): void {
    tabStorage.setItem(SEEN, `${problem}`);
    setSeen(problem);
  }
  return (
    <Notice tone="warning" action={<Button small variant="ghost" icon={X} label={texts.close} onClick={close} />}>
      {texts.problems[problem]}
    </Notice>
  );
}
