import type { ReactNode } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import type { CartStore } from '../shared/stores/cart.ts';
import { Failure, toFailure } from '../shared/stores/failure.ts';
import { mergeAnswers } from '../shared/stores/merge-answers.ts';
import type { Stores } from '../shared/stores/stores.ts';
import type { Host } from './host.ts';
import { cartElementOf, connected, tellerOf } from './peers.ts';
import { publicCart, publicLine } from './public-data.ts';
import { shield } from './shield.ts';
import { shopStores } from './shops.ts';
import { applyStyles } from './styles.ts';
import { PAGE_ERRORS, TEXTS } from './texts.ts';
import type { LamelCart, LamelDetails, LamelElement, LamelLineChanges, LamelNewLine } from './types.ts';
import { Notice } from './ui/Notice.tsx';
import { TextsContext } from './ui/texts.ts';
import { surviveTranslation } from './ui/translation.ts';

declare module './jsx.ts' {
  interface LamelConfiguratorProps {
    stores?: Stores;
  }
  interface LamelCartProps {
    stores?: Stores;
  }
}

/** A server has no `HTMLElement`, and importing the module there must not throw. */
const Base = globalThis.HTMLElement ?? (Object as never);

const CANCELABLE = ['lamel-checkout', 'lamel-edit', 'lamel-browse'];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/**
 * Finds the stores, renders a view of them in a shadow root, and turns their changes into events.
 *
 * @cssproperty --lamel-accent - Buttons and selections; by default the shop's colour.
 * @cssproperty --lamel-on-accent - Text on the accent.
 * @cssproperty --lamel-text - Text.
 * @cssproperty --lamel-muted - Secondary text.
 * @cssproperty --lamel-surface - The background.
 * @cssproperty --lamel-subtle - The background of drawings and disabled options.
 * @cssproperty --lamel-border - Lines.
 * @cssproperty --lamel-font - The font family.
 * @cssproperty --lamel-font-size - The size of running text.
 * @cssproperty --lamel-radius - The rounding of corners.
 * @cssproperty --lamel-control - The height of buttons and fields.
 * @cssproperty --lamel-control-small - The height of small buttons.
 * @cssproperty --lamel-padding - The space around the content.
 * @cssproperty --lamel-sticky-top - The height of the page's own sticky header.
 * @cssproperty --lamel-drawing-height - The height of the drawing.
 * @cssproperty --lamel-aside-width - The width of the drawing's column, from 700 px.
 */
export abstract class BaseElement extends Base implements LamelElement {
  #root?: Root;
  #stops: (() => void)[] = [];
  #queued = false;
  #values: Record<string, unknown> = {};
  #ready?: Stores | null;

  /** Prepares for these stores, and gives the view with the subscriptions to end before the next call. */
  protected abstract present(stores: Stores): { view: ReactNode; stops: (() => void)[] };

  get shop(): string | null {
    return this.getAttribute('shop');
  }
  set shop(value: string | null) {
    this.reflect('shop', value);
  }

  get api(): string | null {
    return this.getAttribute('api');
  }
  set api(value: string | null) {
    this.reflect('api', value);
  }

  get texts(): Record<string, string> | null {
    return this.read('texts');
  }
  set texts(value: Record<string, string> | null) {
    this.keep('texts', value);
  }

  /** The portal's own stores, in place of a shop's. Not public. */
  get stores(): Stores | null {
    const shop = this.shop?.trim();
    return this.read<Stores>('stores') ?? (shop ? shopStores(shop, this.api) : null);
  }
  set stores(value: Stores | null) {
    this.keep('stores', value);
  }

  getCart(): Promise<LamelCart> {
    return this.#call(async (cart) => {
      await cart.settled();
      const { failure } = cart.$state.get();
      if (failure?.kind === 'setup') throw failure;
    });
  }

  addLine(line: LamelNewLine): Promise<LamelCart> {
    return this.#call((cart) => {
      if (typeof line?.product !== 'string' || !isRecord(line.answers)) throw new Failure('refused', PAGE_ERRORS.line);
      const { product, answers, quantity = 1, reference } = line;
      return cart.add([{ product, answers, quantity, reference: reference ?? '' }], this);
    });
  }

  updateLine(id: string, changes: LamelLineChanges): Promise<LamelCart> {
    return this.#call(async (cart) => {
      if (!isRecord(changes as unknown) || !isRecord(changes.answers ?? {}))
        throw new Failure('refused', PAGE_ERRORS.changes);
      const { quantity, reference } = changes;
      await cart.settled();
      const line = cart.$state.get().lines.find((candidate) => candidate.id === id);
      const product = line && changes.answers && (await this.stores?.products.get(line.product));
      await cart.change(
        [{ id, quantity, reference, ...(product && mergeAnswers(product, line, changes.answers)) }],
        this,
      );
    });
  }

  removeLine(id: string): Promise<LamelCart> {
    return this.#call((cart) => cart.remove(id, this));
  }

  clearCart(): Promise<LamelCart> {
    return this.#call((cart) => cart.clear(this));
  }

  connectedCallback(): void {
    // A property that was set before the script ran hides its accessor.
    for (const name of ['shop', 'api', 'texts', 'product', 'answers', 'steps', 'variant', 'stores', 'store']) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!this.shadowRoot) surviveTranslation(this.attachShadow({ mode: 'open' }));
    this.#update();
  }

  disconnectedCallback(): void {
    this.#update();
  }

  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (before === value) return;
    if (name === 'texts' || name === 'answers') this.keep(name, value);
    else this.#update();
  }

  protected reflect(name: string, value: string | null | undefined): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  protected read<T>(name: string): T | null {
    return (this.#values[name] as T | undefined) ?? null;
  }

  /** Keeps a property that holds an object; text is read as JSON. */
  protected keep(name: string, given: unknown): void {
    let value = given;
    try {
      if (typeof given === 'string') value = JSON.parse(given);
    } catch {
      // Reported below, as any other value that is no object.
    }
    if (value != null && !isRecord(value)) {
      queueMicrotask(() => this.report(new Failure('setup', PAGE_ERRORS.object(name))));
      value = null;
    }
    this.#values[name] = value;
    this.#update();
  }

  protected emit: Host['emit'] = (name, detail) =>
    this.dispatchEvent(
      new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable: CANCELABLE.includes(name) }),
    );

  protected report: Host['report'] = (error) => {
    const { kind, message }: LamelDetails['lamel-error'] = toFailure(error);
    this.emit('lamel-error', { kind, message });
    return message;
  };

  /** Emits `lamel-ready`, once for these stores. */
  protected async announce(stores: Stores): Promise<void> {
    if (this.#ready === stores) return;
    this.#ready = stores;
    await stores.cart?.settled();
    this.emit('lamel-ready', { cart: publicCart(stores.cart) });
  }

  async #call(action: (cart: CartStore) => Promise<void>): Promise<LamelCart> {
    const cart = this.stores?.cart;
    try {
      if (!cart) throw new Failure('setup', PAGE_ERRORS.shop);
      await action(cart);
      return publicCart(cart);
    } catch (error) {
      this.report(error);
      throw toFailure(error);
    }
  }

  /** Waits a microtask, so that several attributes, or a move on the page, make one update. */
  #update(): void {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      for (const stop of this.#stops.splice(0)) stop();
      if (this.isConnected && this.shadowRoot) this.#render(this.shadowRoot);
      else {
        connected.delete(this);
        this.#root?.unmount();
        this.#root = undefined;
      }
    });
  }

  #render(shadow: ShadowRoot): void {
    const { stores, emit, report } = this;
    let view: ReactNode = <Notice tone="warning">{PAGE_ERRORS.shop}</Notice>;
    connected.add(this);
    applyStyles(shadow);
    // The portal is no stranger: its kiosk counts each key as a sign of life.
    if (this.shop) shield(shadow);
    if (stores) {
      ({ view, stops: this.#stops } = this.present(stores));
      this.#relay(stores.cart);
      // The view shows why a shop did not load.
      stores.look?.().then(
        ({ accent }) => this.stores === stores && applyStyles(shadow, accent),
        () => {},
      );
    } else if (this.#ready !== null) {
      this.#ready = null;
      report(new Failure('setup', PAGE_ERRORS.shop));
    }
    const replaced = Object.entries(this.texts ?? {}).filter(([, text]) => typeof text === 'string');
    const texts = { ...TEXTS, ...Object.fromEntries(replaced) };
    const host: Host = { element: this, texts, emit, report, cartElement: () => cartElementOf(stores?.cart, this) };
    this.#root ??= createRoot(shadow);
    this.#root.render(
      <TextsContext.Provider value={host}>
        <div className="lamel" lang="nl">
          {view}
        </div>
      </TextsContext.Provider>,
    );
  }

  #relay(cart: CartStore | null): void {
    if (!cart) return;
    const stop = cart.$change.listen((change) => {
      if (!change || tellerOf(cart, change.origin) !== this) return;
      const { action, line } = change;
      this.emit('lamel-cart-change', { action, line: line && publicLine(cart, line), cart: publicCart(cart) });
    });
    this.#stops.push(stop);
  }
}
