// Runs the built `lamel`, a command at a time, for its parent. What it has loaded and warmed up serves the next command.
import { pathToFileURL } from 'node:url';
import { format } from 'node:util';

const [node, , cli] = process.argv;
let runs = 0;

console.log = console.error = (...values) => process.send({ output: `${format(...values)}\n` });
process.on('disconnect', () => process.exit());
process.on('message', async ({ args, env }) => {
  if (!args) return process.emit('SIGTERM');
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [node, cli, ...args];
  await import(`${pathToFileURL(cli)}?run=${runs++}`);
  process.removeAllListeners('SIGINT');
  process.send({ code: process.exitCode });
});
