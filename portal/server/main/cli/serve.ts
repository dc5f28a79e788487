import { parseArgs } from 'node:util';
import { SetupError } from '../../core/config.ts';
import { startServer } from '../server.ts';
import { checkInstallation } from '../system/check-installation.ts';
import { dataOption, isUsed, portOption, readPort, runUntilSignal, withServices } from './options.ts';

export function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { ...dataOption, ...portOption, host: { type: 'string', default: '127.0.0.1' } },
  });
  const port = readPort(values.port);
  return withServices({ dataDir: values.data }, async (services) => {
    if (!(await isUsed(services))) throw new SetupError('This installation has no users yet. Run `lamel init` first.');
    await checkInstallation(services);
    const server = await startServer(services, { port, host: values.host });
    const stopped = runUntilSignal(server);
    services.log.info({ url: server.url }, 'listening');
    return stopped;
  });
}
