import type { ReactElement } from 'react';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';

export function Configurator(_: { store: ConfiguratorStore; shareable?: boolean }): ReactElement {
  return <slot name="actions" />;
}
