import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, vi } from 'vitest';
import '../../widget/module.ts';
import { testServer } from '../support/server.ts';
import { widgetCatalogue } from './catalogue.ts';

const NAMES = ['ready', 'step', 'configure', 'cart-change', 'checkout', 'lead', 'error'];

export const until = <T>(check: () => T) => vi.waitFor(check, { timeout: 15_000, interval: 5 });

/** Lets both runtimes render and run their effects. */
const rendered = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 2)));

/** An element, as a visitor uses it. */
function driver(element: HTMLElement) {
  const all = (selector: string) => [...element.shadowRoot.querySelectorAll(selector)];
  const find = (selector: string, match = (_) => true) =>
    until(() => {
      const found = all(selector).findLast(match);
      if (!found) throw new Error(`No such ${selector} in: ${text()}`);
      return found;
    });
  const text = (selector = '.lamel') =>
    all(selector)
      .map((node) => node.textContent.replaceAll('\u00a0', ' '))
      .join('|');
  async function press(name: string) {
    const named = (button) =>
      !button.disabled && (button.getAttribute('aria-label') ?? button.textContent).includes(name);
    (await find('button', named)).click();
    await rendered();
  }
  async function type(selector: string, value: string) {
    const input = await find(selector);
    // React ignores an input event after a value that was set through the element's own, tracked, property.
    Reflect.set(Object.getPrototypeOf(input), 'value', value, input);
    input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    await rendered();
  }
  async function pick(code: string) {
    (await find(`.open [value="${code}"]`)).click();
    await rendered();
  }
  return {
    element,
    all,
    find,
    text,
    press,
    type,
    pick,
    shows: (part: string, selector?: string) => until(() => expect(text(selector)).toContain(part)),
    openStep: () => text('.open .step-title'),
    /** Answers the steps that open in turn: a number is typed, a code is picked. */
    async answer(...values: (string | number)[]) {
      for (const value of values) {
        await (typeof value === 'number' ? type('.open input', `${value}`) : pick(value));
        await press('Volgende stap');
      }
    },
  };
}

/** A web page with the real server behind it. */
export function testPage() {
  const server = testServer({ catalogue: widgetCatalogue() });
  // happy-dom sends preflights where a browser does not; the browser tests hold the cross-origin rules.
  happyDOM.settings.fetch.disableSameOriginPolicy = true;
  let loads = 0;
  const page = {
    server,
    events: [] as CustomEvent[],
    /** The details of the events of one name so far. */
    heard: (name: string) => page.events.filter(({ type }) => type === `lamel-${name}`).map(({ detail }) => detail),
    mount(tag: 'configurator' | 'cart', attributes = {}) {
      // Elements share their stores by address, so each load spells the same address in its own way.
      const api = `${server.url}/${loads}/..`;
      const element = document.createElement(`lamel-${tag}`);
      for (const [name, value] of Object.entries({ shop: 'pk_demo', api, ...attributes })) {
        if (value !== null) element.setAttribute(name, typeof value === 'string' ? value : JSON.stringify(value));
      }
      document.body.append(element);
      return driver(element);
    },
    /** The next elements start from storage alone, as after a reload. */
    reload() {
      document.body.replaceChildren();
      page.events = [];
      loads++;
    },
    /** Until the returned function is called, no request arrives. */
    disconnect() {
      const fetching = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
      return () => fetching.mockRestore();
    },
    async publish(catalogue) {
      await server.publish(catalogue);
      onTestFinished(async () => void (await server.publish(widgetCatalogue())));
    },
  };

  for (const name of NAMES) document.addEventListener(`lamel-${name}`, (event) => page.events.push(event));
  beforeEach(page.reload);
  afterEach(() => {
    document.body.replaceChildren();
    localStorage.clear();
    vi.restoreAllMocks();
  });
  // An estimate that was still to be asked for must not outlive the server.
  afterAll(() => void vi.stubGlobal('fetch', () => Promise.reject()));
  beforeAll(() => void vi.unstubAllGlobals());
  return page;
}
