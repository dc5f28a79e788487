import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run } from '../../../../portal/server/main/cli/grid.ts';

async function lamelGrid(lines, ...flags) {
  const dir = await mkdtemp(join(tmpdir(), 'lamel-grid-'));
  const [out, errors] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  onTestFinished(() => rm(dir, { recursive: true }));
  await writeFile(join(dir, 'luik.csv'), lines.join('\n'));
  const code = await run([join(dir, 'luik.csv'), '--unit', 'cm', ...flags]);
  const [stdout, stderr] = [out, errors].map((spy) => spy.mock.calls.join('\n'));
  vi.restoreAllMocks();
  return { code, stdout, stderr };
}

const PAGE = ['Band', 'HxB;100;120', '100;301;-', '', 'Motor', 'HxB;100;120', '100;501,50;502'];

test('--all prints each grid with its name, and warns of what is none', async () => {
  const { code, stdout, stderr } = await lamelGrid([...PAGE, 'Kleuren', 'code;titel', 'W;Wit'], '--all');
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    [
      { name: 'Band', columns: [1000, 1200], rows: [1000], cents: [[30_100, null]] },
      { name: 'Motor', columns: [1000, 1200], rows: [1000], cents: [[50_150, 50_200]] },
    ],
  ]);
  expect(stderr).toMatch(/^\S+ warning: 'Kleuren' \(A9:B10\): taken for a list[^\n]*$/);
});

test.each([
  [PAGE, [], 'add --all'],
  [[...PAGE, '120;5o3;504'], ['--all'], "row 8, column 2 (B): '5o3' is not an amount"],
  [[...PAGE.slice(0, 3), '120;1,038;2'], ['--all'], 'settle it with --decimal'],
  [['code;titel', 'W;Wit'], ['--all'], 'no price grid found'],
])('%j with %j prints nothing, and says why', async (lines, flags, message) => {
  expect(await lamelGrid(lines, ...flags)).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining(message) });
});
