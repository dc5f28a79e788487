import { expect } from './fixtures.ts';
import { button, heard, test } from './website.ts';

const configurator = (api = '') => `<lamel-configurator shop="pk_demo" product="rolluik" ${api}></lamel-configurator>`;

async function failsAndRetries(page) {
  await page.route('**/MeasuringAid-*', (route) => route.abort());
  await button(page, 'Hulp bij inmeten').click();
  const dialog = page.getByRole('dialog', { name: 'Hulp bij inmeten' });
  await expect(dialog).toContainText('Dit kon niet worden geladen');
  await page.unroute('**/MeasuringAid-*');
  await button(dialog, 'Opnieuw proberen').click();
  await dialog.getByLabel('Breedte opening').fill('1000');
  await dialog.getByLabel('Hoogte opening').fill('1000');
  // Its styles came with it.
  await expect(dialog.locator('.sum dd').first()).toHaveCSS('white-space', 'nowrap');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Hulp bij inmeten')).toBeFocused();
}

test('a view on demand says that it failed, and loads at a retry', async ({ page, website, lamel, logIn }) => {
  // Only the script's own nonce lets anything in.
  const headers = {
    'Content-Security-Policy': `default-src 'none'; style-src 'self'; script-src 'self' 'nonce-abc'; connect-src ${lamel.url}`,
  };
  for (const script of [`src="${lamel.url}/widget.js" defer`, `src="${lamel.url}/widget.mjs?v=2" type="module"`]) {
    await page.goto(website({ body: `<script ${script} nonce="abc"></script>${configurator()}`, headers }));
    await failsAndRetries(page);
    expect(await heard(page, 'error')).toMatchObject([{ kind: 'network' }]);
    expect(await heard(page, 'violation')).toEqual([]);
  }

  await test.step('from a copy of the script on the site itself', async () => {
    await page.route('**/cache/widget.js', async (route) =>
      route.fulfill({ response: await route.fetch({ url: `${lamel.url}/widget.js` }) }),
    );
    await page.goto(website({ body: `<script src="/cache/widget.js"></script>${configurator(`api="${lamel.url}"`)}` }));
    await failsAndRetries(page);
  });

  await test.step('in the portal', async () => {
    await logIn('dealer');
    await page.goto('/product/rolluik');
    await failsAndRetries(page);
  });
});
