import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startLamel } from '../support/process.ts';

/** Playwright's global set-up: fills the demo once, for every test to copy. */
export default async function fillDemo() {
  const dir = await mkdtemp(join(tmpdir(), 'lamel-e2e-'));
  await (await startLamel(['demo', '--port', '0', '--data', dir])).stop();
  process.env.TEST_DEMO = dir;
  return () => rm(dir, { recursive: true });
}
