import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { type Row, table } from './measure.ts';

/** Each module's default export measures something and returns its rows. */
const BENCHES: Record<string, () => Promise<{ default: () => Promise<Row[]> | Row[] }>> = {
  filters: () => import('./filters.ts'),
  'look-ahead': () => import('./look-ahead.ts'),
  'large-catalogue': () => import('./large-catalogue.ts'),
};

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
const unknown = asked.filter((name) => !Object.hasOwn(BENCHES, name));

if (unknown.length) {
  console.error(`Unknown bench: ${unknown.join(', ')}. There are: ${Object.keys(BENCHES).join(', ')}.`);
  process.exitCode = 2;
} else if (process.send) {
  const bench = await BENCHES[asked[0]]();
  process.send(await bench.default(), () => process.exit());
} else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const name of asked.length ? asked : Object.keys(BENCHES)) {
    console.log(`\n## ${name}\n`);
    const rows = await runApart(name);
    console.log(rows ? table(rows) : 'Failed.');
    if (!rows || rows.some((row) => row.met === false)) process.exitCode = 1;
  }
}
