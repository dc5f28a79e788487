import { type ReactElement, useEffect, useState } from 'react';
import { createConfigurator, type Start } from '../../shared/stores/configurator.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { Configurator } from '../configurator/Configurator.tsx';
import { useHost } from '../host.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { watchConfigurator } from '../watch-configurator.ts';

export { default as css } from './editor.css?inline';

interface ConfiguratorDialogProps {
  title: string;
  stores: Stores;
  start: Start;
  onClose: () => void;
}

/** A configurator of the cart's own, so that editing works on any page and leaves the page's configurator alone. */
export default function ConfiguratorDialog({ title, stores, start, onClose }: ConfiguratorDialogProps): ReactElement {
  const host = useHost();
  const [store] = useState(() => createConfigurator(stores, start));
  const [asking, setAsking] = useState(false);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the store and the element last as long as the dialog
  useEffect(() => watchConfigurator(store, host), []);
  useEffect(() => store.$submitted.listen(onClose), [store, onClose]);
  return (
    <Dialog
      title={title}
      size="large"
      className="editor"
      onClose={() => (store.isChanged() ? setAsking(true) : onClose())}
    >
      <Configurator store={store} focused />
      {asking && (
        <Confirm title={host.texts.discardQuestion} danger onAnswer={(yes) => (yes ? onClose() : setAsking(false))} />
      )}
    </Dialog>
  );
}
