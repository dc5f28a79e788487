import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures.ts';

const BUDGET = 110_000;

test('the login page and home each load at most 110 kB of gzipped script', async ({ page, logIn }) => {
  let sizes: Promise<number>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  async function weigh(name: string, path: string, shown: string) {
    sizes = [];
    await page.goto(path);
    await expect(page.getByRole('main')).toContainText(shown);
    // What is in the frame around a page loads after it.
    await page.waitForLoadState('networkidle');
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
    console.log(`${name}: ${bytes} bytes`);
    expect(bytes, name).toBeGreaterThan(50_000);
    expect(bytes, name).toBeLessThanOrEqual(BUDGET);
  }

  await weigh('login', '/login', 'Wachtwoord');
  // An adviser has the most in the header.
  await logIn('adviseur');
  await weigh('home', '/', 'Wat wil je doen?');
});

test('a page whose script does not arrive offers a retry', async ({ context, logIn }) => {
  await logIn('dealer');
  // Not the fixture's page, which fails a test on the error that React logs.
  const page = await context.newPage();
  await page.route('**/OrdersPage-*.js', (route) => route.abort());
  await page.goto('/mijn-bestellingen');
  await expect(page.getByRole('heading', { name: 'Er ging iets mis.' })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Opnieuw proberen' }).click();
  await expect(page.getByRole('heading', { name: 'Mijn bestellingen' })).toBeVisible();
});
