// The tests that kill, fuzz or walk at random, at lengths that CI has no time for. A variable that is set goes first.
import { spawnSync } from 'node:child_process';

const LONG = {
  KILLS: 50,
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
  'tests/portal/server/main/faults',
  'tests/portal/server/main/bad-input',
  'tests/portal/server/main/model',
  'tests/portal/server/quotes/vat',
  'tests/shared/engine',
];

const { status } = spawnSync('npx', ['vitest', 'run', '--testTimeout=600000', ...FILES], {
  stdio: 'inherit',
  env: { ...LONG, ...process.env },
});
process.exitCode = status ?? 1;
