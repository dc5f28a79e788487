// Makes a fresh clone ready for `npm start` and `npm test`: installs, builds and, with --browsers, finds or installs browsers.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findBrowser } from '../tests/support/browsers.mjs';

const run = (command) =>
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

const installed = 'node_modules/.package-lock.json';
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync('package-lock.json').mtimeMs) {
  run('npm ci --include=dev --ignore-scripts');
}
run('npm run --silent build');

const missing = process.argv.includes('--browsers') ? ['chromium', 'firefox'].filter((kind) => !findBrowser(kind)) : [];
if (missing.length > 0 && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  run(`apt-get update -qq && apt-get install -y -qq ${missing.join(' ').replace('firefox', 'firefox-esr')}`);
} else if (missing.length > 0) {
  run(`npx playwright install ${missing.join(' ')}`);
}
