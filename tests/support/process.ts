import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const CLI = join(import.meta.dirname, '../../dist/server/cli.js');

/** With TEST_NOW beside it, a process lives on another day. */
export const CLOCK = { NODE_OPTIONS: `--import ${pathToFileURL(join(import.meta.dirname, 'clock.mjs'))}` };

export const ADDRESS = /http:\/\/localhost:\d+/;

/** It goes after a test's own settings, so that no test's server can call MultiSafepay. */
export const SIMULATED = { CARD_TERMINAL: 'simulator' };

/** The developer's own settings must not reach a test's server. */
export function environment(env = {}) {
  const { PATH, HOME, TMPDIR, TEST_AHEAD_MS } = process.env;
  const moved = TEST_AHEAD_MS && { ...CLOCK, TEST_AHEAD_MS };
  return { PATH, HOME, TMPDIR, ...moved, ...env, ...SIMULATED };
}

/** Starts the built `lamel demo` or `lamel serve`, and waits for the address that it prints. */
export async function startLamel(args: string[], env = {}, cli = CLI) {
  const child = spawn(process.execPath, [cli, ...args], { env: environment(env), stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      output += chunk;
    });
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const address = ADDRESS.exec(output);
      if (address) resolve(address[0]);
    });
    exited.then(() => reject(new Error(`lamel ended before it listened:\n${output}`)));
  });
  return {
    url,
    pid: child.pid,
    output: () => output,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** Runs a command of the built `lamel` to its end. */
export function runLamel(args: string[], env = {}) {
  return new Promise<{ code: number; output: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...args], { env: environment(env), timeout: 25_000 }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code) : 0, output: stdout + stderr }),
    );
  });
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port as number;
}
