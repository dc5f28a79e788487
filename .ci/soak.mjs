// The tests that kill, fuzz or walk at random, at lengths that CI has no time for. A variable that is set goes first.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';

const LONG = {
  KILLS: 1000,
  LANES: Math.min(availableParallelism(), 8),
  AT_ONCE: 20,
  FUZZ_RUNS: 200,
  MODEL_RUNS: 200,
  VAT_RUNS: 300,
  ENGINE_SEEDS: 5000,
  ENGINE_WALKS: 30,
  ENGINE_TEXTS: 60_000,
};
const FILES = [
  'tests/portal/server/main/processes',
  'tests/portal/server/main/kills',
  'tests/portal/server/main/bad-input',
  'tests/portal/server/main/model',
  'tests/portal/server/quotes/vat',
  'tests/shared/engine',
];

// `npm run soak -- kills` runs those whose path has that word.
const words = process.argv.slice(2);
const chosen = FILES.filter((file) => !words.length || words.some((word) => file.includes(word)));
if (!chosen.length) throw new Error(`There are: ${FILES.join(', ')}`);

const { status } = spawnSync('npx', ['vitest', 'run', '--testTimeout=600000', ...chosen], {
  stdio: 'inherit',
  env: { ...LONG, ...process.env },
});
process.exitCode = status ?? 1;
