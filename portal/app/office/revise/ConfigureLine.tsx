import { useStore } from '@nanostores/react';
import { ArrowLeft } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { newId } from '../../../../shared/api/client.ts';
import { createConfigurator } from '../../../../shared/stores/configurator.ts';
import '../../../../widget/module.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { useKeepGuard } from '../../kit/useKeepGuard.ts';
import type { Reviser } from './reviser.ts';
import { texts } from './texts.ts';

const WORDING = { add: texts.take, save: texts.take };

interface ConfigureLineProps {
  reviser: Reviser;
  /** Without it, a product is picked and added. */
  lineId?: string;
  onClose(): void;
}

/** The dealers' own configurator, at this order's prices. */
export function ConfigureLine({ reviser, lineId, onClose }: ConfigureLineProps): ReactElement {
  const [store] = useState(() => createConfigurator(reviser.storesFor(lineId ?? newId()), { lineId }));
  useStore(store.$state);
  useEffect(() => store.$submitted.listen(onClose), [store, onClose]);
  const leave = useKeepGuard(store.isChanged(), onClose);
  return (
    <>
      <div>
        <Button small icon={ArrowLeft} onClick={leave}>
          {texts.backToChanges}
        </Button>
      </div>
      <lamel-configurator store={store} texts={WORDING} />
    </>
  );
}
