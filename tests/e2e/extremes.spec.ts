import { enterLead } from '../../shared/api/leads/leads.ts';
import { expect, test } from './fixtures.ts';

test('a very long word pushes no column out of a table', async ({ page, lamel, logIn }) => {
  const dealer = await lamel.api('dealer');
  await dealer(enterLead, { last_name: 'Schimmelpenninck'.repeat(6), email: 'lang@example.com' });
  await logIn('dealer');
  await page.goto('/leads');
  for (const width of [1280, 820]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole('button', { name: /^Details van Schimmel/ })).toBeInViewport({ ratio: 1 });
  }
});
