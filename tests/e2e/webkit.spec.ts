import { join } from 'node:path';
import { DEMO_PASSWORD } from '../../shared/demo.ts';
import { MINI_BROWSER, startWebKit } from '../support/webkit.ts';
import { signingLink } from './closing.ts';
import { test } from './website.ts';

test.skip(!MINI_BROWSER && !process.env.CI, "It needs Debian's webkit2gtk-driver, xvfb, xauth and dbus-x11.");

test('the widget, a login and a signature work in WebKit', async ({ lamel, website }) => {
  const webkit = await startWebKit(join(lamel.dataDir, 'webkit'));
  try {
    await webkit.open();
    const js = `document.addEventListener('keydown', (event) => event.key === '/' && event.preventDefault(), true);`;
    const body = `<lamel-configurator shop="pk_demo" product="rolluik"></lamel-configurator>
      <lamel-cart shop="pk_demo"></lamel-cart>`;
    await webkit.goto(website({ body, js }));
    await webkit.click('button', 'Hulp bij inmeten');
    await webkit.type('dialog .two > :first-child input', '1890');
    await webkit.type('dialog .two > :last-child input', '1300\n');
    await webkit.click('[part=defaults]');
    await webkit.click('button', 'Referentie');
    await webkit.find('.open', 'Referentie');
    await webkit.type('.open input', 'Raam 1/2');
    await webkit.click('[part=add]:enabled');
    await webkit.find('[part=line]', 'Raam 1/2');
    await webkit.find('[part=line]', '2000 ×');

    await webkit.goto(`${lamel.url}/login`);
    await webkit.type('[type=email]', 'dealer@example.com');
    await webkit.type('[type=password]', `${DEMO_PASSWORD}\n`);
    await webkit.find('main', 'Wat wil je doen?');

    await webkit.goto(await signingLink(await lamel.api('adviseur')));
    await webkit.draw(
      'canvas',
      [-120, -80, -40, 0, 40, 80, 120].map((x, at) => [x, at % 2 ? -30 : 30]),
    );
    await webkit.click('button', 'Opdracht geven');
    await webkit.find('main', 'Bedankt');
  } finally {
    await webkit.stop();
  }
});
