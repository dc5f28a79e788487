import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import type { Configuration } from '../../shared/engine/configuration.ts';
import type { PublicProduct } from '../../shared/engine/product.ts';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { OwnHouse } from '../impression/OwnHouse.tsx';
import { DrawingView } from '../ui/DrawingView.tsx';
import { useDrawing } from './use-drawing.ts';

interface LiveDrawingProps {
  store: ConfiguratorStore;
  product: PublicProduct;
  configuration: Configuration;
}

export function LiveDrawing({ store, product, configuration }: LiveDrawingProps): ReactElement {
  const drawing = useDrawing(store, product, configuration);
  const { stores, $state } = store;
  const frame = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setHeight(entry?.contentRect.height ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} className="drawing" part="drawing">
      {/* The picture is 300 high, and its labels must stay readable where it is shown smaller. */}
      <DrawingView drawing={drawing} fontSize={height && height < 260 ? (height < 160 ? 21 : 18) : 12} />
      {stores.photo && (
        <OwnHouse stores={stores} live={{ line: $state.get().editing ?? undefined, title: product.title, drawing }} />
      )}
    </div>
  );
}
