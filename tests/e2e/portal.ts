import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { newId } from '../../shared/api/client.ts';
import { DEMO_PASSWORD } from '../../shared/demo.ts';
import { expect } from './fixtures.ts';

export async function logInByForm(page: Page, who: string) {
  await page.getByLabel('E-mail').fill(`${who}@example.com`);
  await page.getByLabel('Wachtwoord', { exact: true }).fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Inloggen' }).click();
}

/** Two taps 150 ms apart, on a device that gets to the second only well after the first has opened something. */
export async function doubleTapWhileBusy(target: Locator, opened: Locator) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const device = await target.page().context().newCDPSession(target.page());
  const [where, start] = [{ x: x + width / 2, y: y + height / 2, button: 'left' }, Date.now() / 1000];
  async function tap(clickCount: number, timestamp: number) {
    for (const type of ['mousePressed', 'mouseReleased'])
      await device.send('Input.dispatchMouseEvent', { type, ...where, clickCount, timestamp });
  }
  await tap(1, start);
  await opened.waitFor();
  await target.page().waitForTimeout(500);
  await tap(2, start + 0.15);
}

/**
 * Walks the configurator on screen to its end. `answers` holds what to type, or the option's code,
 * by the title of the step; every other step keeps what is pre-selected.
 */
export async function configure(page: Page, answers: Record<string, string | number>) {
  const open = page.locator('[aria-current=step] .step-title');
  const step = page.locator('[part=step][aria-current=step]');
  await open.waitFor();
  while (await open.count()) {
    const title = await open.innerText();
    const answer = answers[title];
    const radios = step.getByRole('radio');
    if (!(await radios.count())) {
      if (answer !== undefined) await step.locator('input').fill(`${answer}`);
    } else if (answer !== undefined) await step.locator(`[value="${answer}"]`).check();
    else if (!(await step.locator(':checked').count())) await step.locator('[type=radio]:enabled').first().check();
    await step.getByRole('button', { name: 'Volgende stap' }).press('Enter');
    await expect(open.getByText(title, { exact: true })).toHaveCount(0);
  }
}

/** Writes a catalogue of one product that costs `euros` without VAT, whatever the discount. */
export async function fixedPriceCatalogue(dir: string, euros: string, colours = ['Wit', 'Groen', 'Zwart']) {
  const product = {
    slug: 'vast',
    title: 'Vast',
    isp_code: 'VAST',
    prices_include_vat: false,
    features: [
      { code: 'breedte', title: 'Breedte', type: '1', unit: 'mm', min: 400, max: 2000 },
      { code: 'kleur', title: 'Kleur', type: '2', options: colours.map((title) => ({ code: title, title })) },
    ],
    price: [{ label: 'Basisprijs', amount: euros, net: true }],
  };
  await mkdir(join(dir, 'products'), { recursive: true });
  await writeFile(join(dir, 'products/vast.json'), JSON.stringify(product));
  return dir;
}

/** A line of that catalogue. */
export function plainLine(reference: string) {
  return { id: newId(), product: 'vast', answers: { breedte: 1000, kleur: 'Groen' }, quantity: 1, reference };
}
