import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { SetupError } from '../core/config.ts';
import type { Services } from '../core/services.ts';
import { createApp } from './app.ts';
import { areas } from './areas.ts';
import { startBackground } from './background.ts';

const GRACE_MS = 10_000;

export interface RunningServer {
  url: string;
  /** Lets running requests and tasks end. */
  stop(): Promise<void>;
}

function localUrlOf({ address, family, port }: AddressInfo): string {
  if (family === 'IPv6') return `http://[${address === '::' ? '::1' : address}]:${port}`;
  return `http://${address === '0.0.0.0' ? '127.0.0.1' : address}:${port}`;
}

export async function startServer(
  services: Services,
  { port, host }: { port: number; host: string },
): Promise<RunningServer> {
  const server = createAdaptorServer({ fetch: createApp(services).fetch }) as Server;
  // Longer than a proxy keeps an idle connection, or it may send a request into one that we are closing.
  server.keepAliveTimeout = 130_000;
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) =>
      reject(new SetupError(`Cannot listen on ${host}:${port} (--port): ${error.message}`)),
    );
    server.listen(port, host, resolve);
  });
  const url = `http://${host === '127.0.0.1' ? 'localhost' : host}:${(server.address() as AddressInfo).port}`;
  services.config.publicUrl ||= url;
  services.config.localUrl = localUrlOf(server.address() as AddressInfo);
  const stopBackground = startBackground(services, areas);

  return {
    url,
    async stop(): Promise<void> {
      const force = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      // A connection that was busy at the close stays open after its answer.
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(force);
      clearInterval(sweep);
      await stopBackground();
    },
  };
}
