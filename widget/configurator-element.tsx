import type { ReactNode } from 'react';
import { type ConfiguratorStore, createConfigurator } from '../shared/stores/configurator.ts';
import type { Stores } from '../shared/stores/stores.ts';
import { BaseElement } from './base-element.tsx';
import { Configurator } from './configurator/Configurator.tsx';
import { sharedStart } from './share-link.ts';
import type { LamelAnswers, LamelConfiguratorElement } from './types.ts';
import { watchConfigurator } from './watch-configurator.ts';

declare module './jsx.ts' {
  interface LamelConfiguratorProps {
    store?: ConfiguratorStore;
  }
}

/**
 * Configures a product step by step, prices it and adds it to the cart.
 *
 * @tag lamel-configurator
 * @fires lamel-ready
 * @fires lamel-configure
 * @fires lamel-step
 * @fires lamel-cart-change
 * @fires lamel-error
 * @slot actions - Under the summary, at every step.
 * @slot price - Under the price of the finished product.
 * @slot finished - Under the add button, once the product is finished.
 * @csspart products - The product picker.
 * @csspart heading - The title of the product and the buttons beside it.
 * @csspart share - The button that shares a link.
 * @csspart steps - The list of steps.
 * @csspart step - One step.
 * @csspart more - The steps for the trade, under 'Meer opties'.
 * @csspart option - One option of a choice.
 * @csspart cost - What an option does to the price.
 * @csspart next - The button that confirms a step.
 * @csspart defaults - The button that takes the usual choices for the steps that follow.
 * @csspart drawing - The drawing.
 * @csspart photo - The button that puts the product on the visitor's photo.
 * @csspart summary - The overview, and the summary of the finished product.
 * @csspart price - The bar with the price and the add button.
 * @csspart breakdown - The lines that the price opens to.
 * @csspart add - The add button.
 */
export class ConfiguratorElement extends BaseElement implements LamelConfiguratorElement {
  static observedAttributes = ['shop', 'api', 'texts', 'product', 'answers', 'steps'];

  #own?: { store: ConfiguratorStore; start: string };

  get product(): string | null {
    return this.getAttribute('product');
  }
  set product(value: string | null) {
    this.reflect('product', value);
  }

  get answers(): LamelAnswers | null {
    return this.read('answers');
  }
  set answers(value: LamelAnswers | null) {
    this.keep('answers', value);
  }

  get steps(): 'all' | null {
    return this.getAttribute('steps') === 'all' ? 'all' : null;
  }
  set steps(value: 'all' | null) {
    this.reflect('steps', value);
  }

  /** A store that the portal made, so that what it puts in the slots can read it too. Not public. */
  get store(): ConfiguratorStore | null {
    return this.read('store');
  }
  set store(value: ConfiguratorStore | null) {
    this.keep('store', value);
  }

  override get stores(): Stores | null {
    return this.store?.stores ?? super.stores;
  }
  override set stores(value: Stores | null) {
    super.stores = value;
  }

  protected present(stores: Stores): { view: ReactNode; stops: (() => void)[] } {
    const store = this.store ?? this.#ownStore(stores);
    const stops = [
      watchConfigurator(store, { emit: this.emit, report: this.report }),
      store.$state.subscribe(({ status }) => (status === 'ready' || status === 'picking') && this.announce(stores)),
    ];
    return {
      view: <Configurator store={store} shareable={!!this.shop} focused={!!this.store || this.autofocus} />,
      stops,
    };
  }

  /** Outlives a move on the page, and begins again only for another shop, product, answers or steps. */
  #ownStore(stores: Stores): ConfiguratorStore {
    const product = this.product?.trim() || null;
    const start = JSON.stringify([product, this.answers, this.steps]);
    if (this.#own?.store.stores !== stores || this.#own.start !== start) {
      const shared = this.#own ? null : sharedStart();
      const mine = shared && shared.product === (product ?? shared.product);
      const first = mine ? shared : { product, answers: this.answers ?? undefined };
      const store = createConfigurator(stores, first, !!this.steps);
      this.#own = { store, start };
    }
    return this.#own.store;
  }
}
