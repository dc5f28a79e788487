import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Row, table } from './measure.ts';

const FOLDER = new URL('.', import.meta.url);

/** A bench is a file in this folder whose default export measures something and returns its rows. */
const BENCHES = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.ts') && /^export default /m.test(readFileSync(new URL(file, FOLDER), 'utf8')))
  .map((file) => file.slice(0, -'.ts'.length));

/** A process per bench, so that none inherits another's heap, compiled code or threads. */
async function runApart(name: string): Promise<Row[] | undefined> {
  const child = fork(fileURLToPath(import.meta.url), [name], { execArgv: [...process.execArgv, '--expose-gc'] });
  let rows: Row[] | undefined;
  child.on('message', (message) => {
    rows = message as Row[];
  });
  await once(child, 'close');
  return rows;
}

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !BENCHES.includes(name));

if (unknown.length) {
  console.error(`Unknown bench: ${unknown.join(', ')}. There are: ${BENCHES.join(', ')}.`);
  process.exitCode = 2;
} else if (process.send) {
  const bench = await import(new URL(`${asked[0]}.ts`, FOLDER).href);
  process.send(await bench.default(), () => process.exit());
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0].toFixed(1)}`);
  const failed: string[] = [];
  for (const name of asked.length ? asked : BENCHES) {
    console.log(`\n## ${name}\n`);
    const rows = await runApart(name);
    console.log(rows ? table(rows) : 'Failed.');
    if (!rows || rows.some((row) => row.met === false)) failed.push(name);
  }
  console.log(failed.length ? `\nFailed or missed a target: ${failed.join(', ')}.` : '\nEvery target is met.');
  process.exitCode = failed.length ? 1 : 0;
}
