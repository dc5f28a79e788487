import { Blinds, ChevronDown, Clock } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { listProducts } from '../../../../shared/api/first-screen.ts';
import type { ProductCard } from '../../../../shared/api/lines/products.ts';
import { DrawingView } from '../../../../widget/ui/DrawingView.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { Spinner } from '../../../../widget/ui/Spinner.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import parts from './parts.svg';
import { texts } from './texts.ts';

interface CardProps {
  href: string;
  title: string;
  text: string | null;
  deliveryTime?: string | null;
  children: ReactNode;
}

function LinkCard({ href, title, text, deliveryTime, children }: CardProps): ReactElement {
  return (
    <li>
      <a className="card product-card" href={href}>
        <div className="picture" aria-hidden="true">
          {children}
        </div>
        <h2>
          {title}
          <Icon icon={ChevronDown} size={16} />
        </h2>
        <p className="muted small">{text}</p>
        {deliveryTime && (
          <p className="muted small product-time" title={texts.deliveryTime}>
            <Icon icon={Clock} size={14} />
            <span className="sr-only">{texts.deliveryTime} </span>
            {deliveryTime}
          </p>
        )}
      </a>
    </li>
  );
}

function illustration({ image_path, drawing }: ProductCard): ReactElement {
  if (image_path) return <img src={image_path} alt="" />;
  return drawing ? <DrawingView drawing={drawing} thumbnail /> : <Icon icon={Blinds} size={48} />;
}

/** It waits for what decides its place and its cards, so that they do not jump. */
export function ProductCards({ waiting, withParts }: { waiting: boolean; withParts: boolean }): ReactElement {
  const { data, error, reload } = useQuery(listProducts, {});
  if (error) return <Failure error={error} retry={reload} />;
  if (!data || waiting) {
    return (
      <div className="product-cards-loading muted">
        <Spinner />
      </div>
    );
  }
  return (
    <>
      {data.length === 0 && <Notice tone="info">{texts.noProducts}</Notice>}
      <ul className="plain-list product-cards" aria-label={texts.products}>
        {data.map((product) => (
          <LinkCard
            key={product.slug}
            href={`/product/${product.slug}`}
            title={product.title}
            text={product.description}
            deliveryTime={product.delivery_time}
          >
            {illustration(product)}
          </LinkCard>
        ))}
        {withParts && (
          <LinkCard href="/onderdelen" title={texts.parts} text={texts.partsText}>
            <img src={parts} alt="" />
          </LinkCard>
        )}
      </ul>
    </>
  );
}
