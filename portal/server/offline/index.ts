import { getDeviceStanding, getDeviceWork, getQuoteDefaults } from '../../../shared/api/offline/device.ts';
import { getAppManifest } from '../../../shared/api/offline/manifest.ts';
import type { ServerArea } from '../core/area.ts';
import { route } from '../core/http/route.ts';
import { quoteDefaults } from './adviser.ts';
import { appManifest } from './manifest.ts';
import { standingOf, ticketFor } from './tickets.ts';
import { workOf } from './work.ts';

export const offline: ServerArea = {
  routes: [
    route(getDeviceWork, async (call) => ({
      ticket: ticketFor(call.services, call.actor.id),
      records: await workOf(call),
    })),
    route(getQuoteDefaults, ({ services, actor }) => quoteDefaults(services, actor)),
    route(getDeviceStanding, async ({ services, input }) => ({ keep: await standingOf(services, input.ticket) })),
    route(getAppManifest, async ({ services, http }) =>
      http.json(await appManifest(services), 200, { 'Content-Type': 'application/manifest+json' }),
    ),
  ],
};
