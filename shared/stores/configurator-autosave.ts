import type { ConfiguratorState, Context } from './configurator-types.ts';

const AUTOSAVE_MS = 300;

export interface Saver {
  /** Saves the product on screen once the user pauses. A line that is being edited is never saved. */
  soon(): void;
  flush(): void;
}

export function createSaver({ stores: { unfinished: keeper }, get, set }: Context): Saver {
  let unsaved: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    unsaved?.();
    unsaved = undefined;
  }

  function soon(): void {
    const { engine, configuration, fields, editing } = get();
    if (!keeper || !engine || !configuration || editing) return;
    const answers = configuration.chosen;
    const unfinished = Object.keys(answers).length ? { ...fields, quantity: fields.quantity || 1, answers } : null;
    clearTimeout(timer);
    const tell = (state: ConfiguratorState['autosave']): unknown => keeper.silent || set({ autosave: state });
    tell(unfinished && 'saving');
    unsaved = () =>
      keeper.save(engine.product.slug, unfinished).then(
        () => unsaved || tell(unfinished && 'saved'),
        () => tell('failed'),
      );
    if (keeper.silent) flush();
    else timer = setTimeout(flush, AUTOSAVE_MS);
  }

  return { soon, flush };
}
