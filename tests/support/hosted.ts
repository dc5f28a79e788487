// `startLamel` and `runLamel` without the cost of a new process. A test of signals, logs or a restart needs those.
import { type ChildProcess, fork } from 'node:child_process';
import { join } from 'node:path';
import { ADDRESS, CLI, environment } from './process.ts';

const idle: ChildProcess[] = [];

function launch(args: string[], env, onOutput = (_: string) => {}) {
  const options = { env: environment(), execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] };
  const host = idle.pop() ?? fork(join(import.meta.dirname, 'host.mjs'), [CLI], options);
  let [output, running] = ['', true];
  const ended = new Promise<{ code: number; output: string }>((resolve, reject) => {
    host.on('exit', (code) => reject(new Error(`lamel crashed with ${code}:\n${output}`)));
    host.on('message', (message) => {
      if (message.output) {
        output += message.output;
        return onOutput(output);
      }
      running = false;
      idle.push(host.removeAllListeners('message').removeAllListeners('exit'));
      resolve({ code: message.code, output });
    });
  });
  host.send({ args, env: environment(env) });
  return { ended, stop: () => running && host.connected && host.send({}) };
}

export const runHosted = (args: string[], env = {}) => launch(args, env).ended;

export function startHosted(args: string[], env = {}) {
  return new Promise<{ url: string; stop(): Promise<number> }>((resolve, reject) => {
    const run = launch(args, env, (output) => {
      const [url] = ADDRESS.exec(output) ?? [];
      if (url) resolve({ url, stop });
    });
    async function stop() {
      run.stop();
      return (await run.ended).code;
    }
    run.ended.then(({ output }) => reject(new Error(`lamel ended before it listened:\n${output}`)), reject);
  });
}
