import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { liveVersion } from '../../catalogue/live.ts';
import { packageRoot } from '../../core/package-root.ts';
import { DEMO_PASSWORD, DEMO_SHOP, DEMO_USERS } from '../../demo/accounts.ts';
import { startServer } from '../server.ts';
import { dataOption, isUsed, portOption, readPort, runUntilSignal, withServices } from './options.ts';

function welcome(url: string): string {
  const accounts = Object.entries(DEMO_USERS).map(([name, { role }]) => `  ${`${name}@example.com`.padEnd(24)}${role}`);
  return [
    `Lamel demo: ${url}`,
    `Examples:   ${url}/examples/ (shop key ${DEMO_SHOP})`,
    `Accounts, all with password ${DEMO_PASSWORD}:`,
    ...accounts,
  ].join('\n');
}

export function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { ...dataOption, ...portOption, catalogue: { type: 'string' } } });
  const port = readPort(values.port);
  return withServices({ dataDir: values.data, demo: true }, async (services) => {
    const used = await isUsed(services);
    if (values.catalogue || !(used || (await liveVersion(services)))) {
      const { importFolder } = await import('./import.ts');
      await importFolder(services, values.catalogue ?? join(packageRoot, 'examples/catalogue'));
    }
    if (!used) await (await import('../../demo/fill.ts')).fillDemo(services);
    const server = await startServer(services, { port, host: '127.0.0.1' });
    const stopped = runUntilSignal(server);
    console.log(welcome(server.url));
    return stopped;
  });
}
