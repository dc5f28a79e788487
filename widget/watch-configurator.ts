import type { ConfiguratorStore } from '../shared/stores/configurator.ts';
import type { Failure } from '../shared/stores/failure.ts';
import { fieldStep } from '../shared/stores/field-steps.ts';
import { isExtra } from '../shared/stores/short-route.ts';
import { countSteps } from './count-steps.ts';
import type { Host } from './host.ts';
import type { LamelDetails } from './types.ts';

/** Tells the page of a configurator's changes and failures, once each. Gives the function that stops it. */
export function watchConfigurator(store: ConfiguratorStore, host: Pick<Host, 'emit' | 'report'>): () => void {
  function describe(): LamelDetails['lamel-configure'] | null {
    const { engine, configuration } = store.$state.get();
    const { status, cents } = store.$price.get();
    if (!engine || !configuration) return null;
    const { answers, finished } = configuration;
    const unitPriceCents = finished && status === 'ready' ? cents : null;
    return { product: engine.product.slug, answers: { ...answers }, finished, unitPriceCents };
  }

  function place(): LamelDetails['lamel-step'] | null {
    const { engine, configuration, active, short } = store.$state.get();
    if (!engine || !configuration) return null;
    const step = active && !fieldStep(active.code) ? active.code : (configuration.next?.step.code ?? null);
    const codes = configuration.steps.flatMap((row) =>
      row.status === 'skipped' || row.status === 'automatic' || isExtra(short, row) ? [] : row.step.code,
    );
    const total = codes.length;
    return { product: engine.product.slug, step, number: step === null ? total : codes.indexOf(step) + 1, total };
  }

  const failures = (): (Failure | null | undefined)[] => [store.$state.get().failure, store.$price.get().failure];
  let told = describe() && JSON.stringify(describe());
  let reported = failures();
  let shown = place();

  function tell(): void {
    const detail = describe();
    const before = told;
    told = detail && JSON.stringify(detail);
    // Loading a product changes no answer.
    if (detail && before && before !== told) host.emit('lamel-configure', detail);
    const [left, reached] = [shown, place()];
    shown = reached;
    if (reached && (reached.step !== left?.step || reached.product !== left.product)) host.emit('lamel-step', reached);
    const known = reported;
    reported = failures();
    for (const failure of reported) if (failure && !known.includes(failure)) host.report(failure);
  }

  // One answer changes both the state and the price; the page hears of it when both are done.
  const soon = (): void => queueMicrotask(tell);
  const stops = [store.$state.listen(soon), store.$price.listen(soon), countSteps(store)];
  return () => {
    for (const stop of stops) stop();
  };
}
