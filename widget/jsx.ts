import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { LamelCartElement, LamelConfiguratorElement, LamelEventMap } from './types.ts';

/** React 19 listens to a custom event through `on` and its exact name. */
type Listeners = { [Name in keyof LamelEventMap as `on${Name}`]?: (event: LamelEventMap[Name]) => void };

type Props<Element, Own extends keyof Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Listeners &
  Partial<Pick<Element, Own>>;

export interface LamelConfiguratorProps
  extends Props<LamelConfiguratorElement, 'shop' | 'api' | 'texts' | 'product' | 'answers' | 'steps'> {}
export interface LamelCartProps extends Props<LamelCartElement, 'shop' | 'api' | 'texts' | 'variant'> {}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'lamel-configurator': LamelConfiguratorProps;
      'lamel-cart': LamelCartProps;
    }
  }
}
