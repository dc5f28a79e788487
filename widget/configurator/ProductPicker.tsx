import type { ReactElement } from 'react';
import type { ProductCard } from '../../shared/api/lines/products.ts';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { useHost } from '../host.ts';
import { DrawingView } from '../ui/DrawingView.tsx';

export function ProductPicker({ store, cards }: { store: ConfiguratorStore; cards: ProductCard[] }): ReactElement {
  const { texts } = useHost();
  return (
    <div className="stack" part="products">
      <h2>{cards.length ? texts.pickProduct : texts.noProducts}</h2>
      <div className="cards">
        {cards.map(({ slug, title, description, image_path, drawing }) => (
          <button key={slug} type="button" className="card" onClick={() => store.start({ product: slug })}>
            <span className="card-picture" aria-hidden="true">
              {image_path ? (
                <img src={store.stores.imageUrl(image_path)} alt="" />
              ) : (
                drawing && <DrawingView drawing={drawing} thumbnail />
              )}
            </span>
            <strong>{title}</strong>
            <span className="muted small">{description}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
