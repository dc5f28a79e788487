import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { describeDrawing } from '../../shared/drawing/describe.ts';
import type { Configuration } from '../../shared/engine/configuration.ts';
import type { PublicProduct } from '../../shared/engine/product.ts';
import { splitRal } from '../../shared/engine/ral.ts';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { DrawingView } from '../ui/DrawingView.tsx';
import { useRal } from './use-ral.ts';

interface LiveDrawingProps {
  store: ConfiguratorStore;
  product: PublicProduct;
  configuration: Configuration;
}

export function LiveDrawing({ store, product, configuration }: LiveDrawingProps): ReactElement {
  const answers = { ...configuration.chosen, ...configuration.answers, ...useStore(store.$preview) };
  const hasRal = Object.values(answers).some((answer) => splitRal(`${answer}`)[1]);
  const { colours } = useRal(store.stores, hasRal);
  const drawing = describeDrawing(product, answers, (ral) => colours?.find(({ code }) => code === ral)?.hex);
  return (
    <div className="drawing" part="drawing">
      <DrawingView drawing={drawing} />
    </div>
  );
}
