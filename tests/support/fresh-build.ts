import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from './process.ts';

const ROOT = join(import.meta.dirname, '../..');

const changedAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Vitest's global set-up. Threads and commands run from the build, so that must be of today's source. */
export default function buildServer() {
  const sources = ['portal/server', 'shared'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
  );
  if (Math.max(...sources.map(changedAt)) <= changedAt(CLI)) return;
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--app', '--mode', 'server'], { cwd: ROOT, stdio: 'inherit' });
}
