import { CartElement } from './cart-element.tsx';
import { ConfiguratorElement } from './configurator-element.tsx';
import { serverOf, setScriptUrl } from './shops.ts';
import { isTooOld } from './too-old.ts';

const apology = (): CustomElementConstructor =>
  class extends HTMLElement {
    connectedCallback(): void {
      const server = serverOf(this.getAttribute('api'));
      import('./too-old-notice.ts').then(({ apologise }) => apologise(this, server));
    }
  };

/** Does nothing on a server, or where an earlier copy of the script has defined the elements. */
export function defineElements(scriptUrl?: string): void {
  if (typeof customElements === 'undefined' || customElements.get('lamel-cart')) return;
  setScriptUrl(scriptUrl);
  const old = isTooOld();
  customElements.define('lamel-configurator', old ? apology() : ConfiguratorElement);
  customElements.define('lamel-cart', old ? apology() : CartElement);
}
