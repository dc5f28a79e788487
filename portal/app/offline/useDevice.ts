import { useStore } from '@nanostores/react';
import type { Device, DeviceState } from '../../../shared/stores/offline/device.ts';
import { dayOf, formatDateTime } from '../../../shared/text/dates.ts';
import { $device } from '../core/device.ts';
import { texts } from './texts.ts';

/** For what shows only while there is a device. */
export function useDevice(): DeviceState & { device: Device; held: number } {
  const device = $device.get() as Device;
  const state = useStore(device.$state);
  return { ...state, device, held: state.changes.filter(({ refusal }) => refusal).length };
}

/** When the device was last in step: as a sentence, and as the time or else the day alone. */
export function inStep(at: number | null): { long: string; short: string } {
  if (!at) return { long: texts.never, short: '' };
  const moment = formatDateTime(new Date(at));
  const [today, time] = [dayOf(new Date(at)) === dayOf(new Date()), moment.slice(-5)];
  return { long: texts.inStep(today ? texts.today(time) : moment), short: today ? time : moment.slice(0, 5) };
}
