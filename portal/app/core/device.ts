import { atom } from 'nanostores';
import { worksOffline } from '../../../shared/offline/marks.ts';
import type { Device } from '../../../shared/stores/offline/device.ts';
import type { Session } from '../../../shared/stores/session.ts';

/** On the window, when the server answers again or has taken work from the device. */
export const IN_STEP = 'lamel:in-step';

export interface PortalDevice extends Device {
  /** Call it before logging out. Resolves to whether the user goes on. */
  leave(): Promise<boolean>;
}

/** Null unless this browser keeps someone's work, or has tried to. */
export const $device = atom<PortalDevice | null>(null);

export const hasDevice = (current: Session): boolean => !!$device.get() && worksOffline(current);

let opening: Promise<unknown> | undefined;

/** Makes every call wait until a device that may have work is open, so that none overtakes its queue. */
export function awaitDevice(opened: Promise<unknown>): void {
  opening = opened.catch(() => {});
}

export async function deviceIfAny(): Promise<PortalDevice | null> {
  await opening;
  return $device.get();
}

export const isAway = (): boolean => !navigator.onLine || !!$device.get()?.$state.get().away;
