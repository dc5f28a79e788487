import { CartElement } from './cart-element.tsx';
import { ConfiguratorElement } from './configurator-element.tsx';
import { setScriptUrl } from './shops.ts';

/** Does nothing on a server, or where an earlier copy of the script has defined the elements. */
export function defineElements(scriptUrl?: string): void {
  if (typeof customElements === 'undefined' || customElements.get('lamel-cart')) return;
  setScriptUrl(scriptUrl);
  customElements.define('lamel-configurator', ConfiguratorElement);
  customElements.define('lamel-cart', CartElement);
}
