import { hasRole, mayEnter } from '../../../shared/api/access.ts';
import { locate } from '../../../shared/api/client.ts';
import { getMenuInUse } from '../../../shared/api/content/menu.ts';
import type { DeviceRecord, getDeviceWork } from '../../../shared/api/offline/device.ts';
import { getSettings } from '../../../shared/api/settings.ts';
import { forDevice } from '../../../shared/offline/for-device.ts';
import { HttpError } from '../core/http/errors.ts';
import type { Call } from '../core/http/route.ts';
import { advisersWork } from './adviser.ts';
import { fittersWork } from './fitter.ts';
import { digestOf, picturesIn, type Wanted, wanted } from './wanted.ts';

type WorkCall = Call<typeof getDeviceWork>;

/** By the route's own handler, so that the device has exactly what a page would get. */
async function read(call: WorkCall, { endpoint, input, value }: Wanted): Promise<unknown> {
  const route = call.services.areas.flatMap(({ routes = [] }) => routes).find((one) => one.endpoint === endpoint);
  try {
    return value ?? (await route?.handle({ ...call, endpoint, input }));
  } catch (error) {
    // It has gone since it was listed.
    if (error instanceof HttpError && error.status === 404) return undefined;
    throw error;
  }
}

export async function workOf(call: WorkCall): Promise<DeviceRecord[]> {
  const { services, actor, input } = call;
  const { company } = actor;
  const all = [
    wanted(getSettings, {}, picturesIn),
    wanted(getMenuInUse, {}),
    ...(hasRole(actor, 'Montagepartner') ? await fittersWork(services, actor) : []),
    ...(company && mayEnter(actor, 'newQuote') ? await advisersWork(services, { ...actor, company }) : []),
  ];
  const records: DeviceRecord[] = [];
  for (const one of all) {
    const value = forDevice(await read(call, one));
    if (value === undefined) continue;
    const path = locate(one.endpoint.path, one.input).url;
    const digest = digestOf([path, value]);
    records.push({
      path,
      digest,
      files: one.files?.(value) ?? [],
      value: input.known.includes(digest) ? undefined : value,
    });
  }
  return records;
}
