import type { Device } from '../../../shared/stores/offline/device.ts';
import { navigate } from '../core/router.ts';
import { confirm } from '../kit/confirm.tsx';
import { countDrafts } from './drafts.ts';
import { DEVICE_PAGE } from './pages.ts';
import { leaveTexts as texts } from './texts.ts';

/** Before logging out: sends what it can, warns of the rest, and wipes. Resolves to whether the user goes on. */
export async function leaveDevice(device: Device): Promise<boolean> {
  const { user } = device.view();
  const unsent = (): number => device.$state.get().changes.length;
  if (unsent() > 0 && !device.$state.get().away) await device.sync();
  const count = unsent() + (user ? await countDrafts(user.id) : 0);
  if (count > 0 && !(await confirm({ ...texts, text: texts.text(count), danger: true }))) {
    navigate(DEVICE_PAGE, { replace: true });
    return false;
  }
  await device.wipe();
  return true;
}
