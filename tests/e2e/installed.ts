import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runHosted } from '../support/hosted.ts';
import { startLamel } from '../support/process.ts';
import { expect, test } from './fixtures.ts';

export const PASSWORD = 'drie blauwe markiezen';

/** A test on what `lamel init` leaves: one Beheerder, and nothing else. */
export const installed = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    const data = await mkdtemp(join(tmpdir(), 'lamel-e2e-'));
    const init = ['init', '--email', 'fabriek@example.com', '--data', data];
    expect(await runHosted(init, { LAMEL_PASSWORD: PASSWORD })).toMatchObject({ code: 0 });
    const server = await startLamel(['serve', '--port', '0', '--data', data]);
    await use(server.url);
    await server.stop();
    await rm(data, { recursive: true });
  },
});

export async function logInAt(page, path: string) {
  await page.goto(path);
  await page.getByLabel('E-mail').fill('fabriek@example.com');
  await page.getByLabel('Wachtwoord', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Inloggen', exact: true }).click();
}
