import type { ReactNode } from 'react';
import type { Stores } from '../shared/stores/stores.ts';
import { BaseElement } from './base-element.tsx';
import { Cart } from './cart/Cart.tsx';
import type { LamelCartElement } from './types.ts';

/**
 * Shows the cart, and lets the visitor ask for a quote.
 *
 * @tag lamel-cart
 * @fires lamel-ready
 * @fires lamel-configure
 * @fires lamel-step
 * @fires lamel-cart-change
 * @fires lamel-edit
 * @fires lamel-browse
 * @fires lamel-checkout
 * @fires lamel-lead
 * @fires lamel-error
 * @slot tools - Above the lines.
 * @slot checkout - Replaces the checkout button.
 * @slot consent - Replaces the text beside the consent box, to link a privacy statement.
 * @csspart button - The button that opens the drawer.
 * @csspart label - The text in that button.
 * @csspart browse - The button that adds a product.
 * @csspart lines - The table of lines.
 * @csspart line - One line.
 * @csspart photo - The button on the visitor's photo.
 * @csspart charges - The amounts on the cart as a whole.
 * @csspart totals - Subtotal, VAT and total.
 * @csspart checkout - The checkout button.
 * @csspart form - The form that asks for a quote.
 */
export class CartElement extends BaseElement implements LamelCartElement {
  static observedAttributes = ['shop', 'api', 'texts', 'variant'];

  #reported?: unknown;

  get variant(): 'drawer' | null {
    return this.getAttribute('variant') === 'drawer' ? 'drawer' : null;
  }
  set variant(value: 'drawer' | null) {
    this.reflect('variant', value);
  }

  show(): void {
    const target = this.shadowRoot?.querySelector<HTMLElement>('[part=button],.cart');
    // A drawer hands the focus back to where it was.
    if (this.variant) target?.click();
    else {
      target?.focus({ preventScroll: true });
      target?.scrollIntoView({ block: 'center' });
    }
  }

  protected present(stores: Stores): { view: ReactNode; stops: (() => void)[] } {
    const { cart } = stores;
    if (!cart) return { view: null, stops: [] };
    cart.settled();
    const stop = cart.$state.subscribe(({ status, failure }) => {
      if (status === 'ready') this.announce(stores);
      if (failure && failure !== this.#reported) this.report(failure);
      this.#reported = failure;
    });
    return { view: <Cart stores={stores} cart={cart} drawer={!!this.variant} />, stops: [stop] };
  }
}
