import { type ReactElement, StrictMode, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
// In a project of your own these come from 'lamel/widget'.
import type { LamelCart, LamelCartElement } from '../../widget/module.ts';

const PRODUCTS = { rolluik: 'Rolluik', screen: 'Screen', zonnescherm: 'Zonnescherm' };

function Shop(): ReactElement {
  const [product, setProduct] = useState('rolluik');
  const [cart, setCart] = useState<LamelCart | null>(null);
  const cartElement = useRef<LamelCartElement>(null);
  const follow = ({ detail }: CustomEvent<{ cart: LamelCart }>): void => setCart(detail.cart);

  return (
    <>
      <h1>Lamel in React</h1>
      <div className="bar">
        <select aria-label="Product" value={product} onChange={(event) => setProduct(event.target.value)}>
          {Object.entries(PRODUCTS).map(([slug, title]) => (
            <option key={slug} value={slug}>
              {title}
            </option>
          ))}
        </select>
        <button type="button" disabled={!cart?.count} onClick={() => cartElement.current?.clearCart()}>
          Leegmaken
        </button>
        <output>{cart ? `React telt ${cart.count} in de winkelwagen` : 'Laden...'}</output>
      </div>
      <lamel-configurator
        shop="pk_demo"
        product={product}
        answers={{ breedte: 2400 }}
        texts={{ add: 'In mijn mandje' }}
        onlamel-cart-change={follow}
      />
      <lamel-cart ref={cartElement} shop="pk_demo" onlamel-ready={follow} onlamel-cart-change={follow} />
    </>
  );
}

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <Shop />
  </StrictMode>,
);
