import { CartElement } from './cart-element.tsx';
import { ConfiguratorElement } from './configurator-element.tsx';
import { serverOf, setScriptUrl } from './shops.ts';
import { isTooOld, tooOldNotice } from './too-old.ts';

const apology = (): CustomElementConstructor =>
  class extends HTMLElement {
    connectedCallback(): void {
      // A drawer's place in a header has no room for a sentence.
      if (this.shadowRoot || this.getAttribute('variant')) return;
      const cards = `${serverOf(this.getAttribute('api'))}/api/embed/${this.getAttribute('shop')}/cards`;
      this.attachShadow({ mode: 'open' }).append(tooOldNotice(cards));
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
