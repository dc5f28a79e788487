import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { createConfigurator } from '../../../shared/stores/configurator.ts';
import '../../../widget/module.ts';
import type { PageProps } from '../shell/page.ts';
import { $route, navigate } from '../shell/router.ts';
import { useDestination } from './destination.ts';

export default function ProductPage({ params }: PageProps): ReactElement {
  const destination = useDestination();
  const lineId = useStore($route).query.get('regel');
  const store = useMemo(
    () => createConfigurator(destination.stores, { product: params.slug, lineId }),
    [destination, params.slug, lineId],
  );
  useEffect(() => store.flush, [store]);
  return <lamel-configurator store={store} onlamel-cart-change={() => navigate(destination.href)} />;
}
