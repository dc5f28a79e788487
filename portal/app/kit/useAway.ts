import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { $device } from '../core/device.ts';

const $none = atom({ away: false });

/** Whether the user is working on the device alone. */
export function useAway(): boolean {
  return useStore(useStore($device)?.$state ?? $none).away;
}
