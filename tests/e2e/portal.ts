import type { Page } from '@playwright/test';
import { DEMO_PASSWORD } from '../../portal/server/demo/accounts.ts';
import { expect } from './fixtures.ts';

export async function logInByForm(page: Page, who: string) {
  await page.getByLabel('E-mail').fill(`${who}@example.com`);
  await page.getByLabel('Wachtwoord', { exact: true }).fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Inloggen' }).click();
}

/**
 * Walks the configurator on screen to its end. `answers` holds what to type, or the option's code,
 * by the title of the step; every other step keeps what is pre-selected.
 */
export async function configure(page: Page, answers: Record<string, string | number>) {
  const open = page.locator('[aria-current=step] .step-title');
  const step = page.locator('[part=step][aria-current=step]');
  for (let title = ''; title !== 'Aantal'; ) {
    title = await open.innerText();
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
