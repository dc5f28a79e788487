import { describeDrawing } from '../../shared/drawing/describe.ts';
import { drawDetail } from '../../shared/drawing/option-picture.ts';
import type { ConfiguratorState } from '../../shared/stores/configurator.ts';

/** By option of the step on screen: the detail that it changes, on the product that picking it leads to. */
export function optionPictures({ engine, configuration, active }: ConfiguratorState): Map<string, string> {
  const settings = engine?.product.drawing;
  if (!settings || active?.offer.kind !== 'choice') return new Map();
  return new Map(
    active.offer.options.map(({ option }) => {
      const tried = { [active.code]: option.code };
      const { answers } = engine.resolve({ ...configuration?.chosen, ...tried }, { assume: 'all' });
      const drawing = describeDrawing(engine.product, { ...answers, ...tried });
      return [option.code, drawDetail(settings, active.code, drawing)];
    }),
  );
}
