import type { ReactElement } from 'react';
import { PageHeader } from '../kit/PageHeader.tsx';
import './home.css';
import { ProductCards } from './ProductCards.tsx';
import { texts } from './texts.ts';

export default function HomePage(): ReactElement {
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle} />
      <ProductCards />
    </>
  );
}
