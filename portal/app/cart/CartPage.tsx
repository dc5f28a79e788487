import type { ReactElement } from 'react';
import '../../../widget/module.ts';
import { PageHeader } from '../kit/PageHeader.tsx';
import { portalStores } from './stores.ts';
import { texts } from './texts.ts';

export default function CartPage(): ReactElement {
  return (
    <>
      <PageHeader title={texts.cart} />
      <lamel-cart stores={portalStores} />
    </>
  );
}
