import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import type { Question } from '../../../shared/api/quotes/questions.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { listAssemblyPartners } from '../../../shared/api/quotes/quotes.ts';
import { isFromDevice } from '../../../shared/offline/marks.ts';
import { isDecided, isFrozen } from '../../../shared/quotes/lifecycle.ts';
import { type Problem, problemsOf, type WizardStep } from '../../../shared/quotes/problems.ts';
import { chosenRates } from '../../../shared/quotes/rates.ts';
import { type Draft, draftOf, type Values } from '../../../shared/quotes/values.ts';
import { createQuoteEditor, type QuoteEditor } from '../../../shared/stores/quote-editor.ts';
import { api } from '../core/api.ts';
import { $route, setQuery } from '../core/router.ts';
import { draftNamed } from '../core/storage.ts';
import { isPageHeld } from '../kit/holds.ts';
import { type Autosaved, useAutosaveStore } from '../kit/useAutosave.ts';
import { type Query, useQuery } from '../kit/useQuery.ts';
import { useReconnect } from '../kit/useReconnect.ts';
import { isInDialog, useCatchUp } from '../kit/useReturn.ts';
import { texts } from './texts.ts';

/** The state of one quote's page. */
export interface Editor extends Pick<QuoteEditor, 'write' | 'reload' | 'unlock'> {
  /** As the server last gave it. */
  quote: Quote;
  draft: Draft;
  form: Autosaved<Values>;
  questions: Question[];
  /** Read with the page, so that the second step also opens without a connection. */
  partners: Query<OutputOf<typeof listAssemblyPartners>>;
  step: WizardStep;
  /** What the customer sees cannot be changed: it is decided, or sent and not yet unlocked. */
  locked: boolean;
  /** Each amount has a field for its VAT rate. */
  ratesShown: boolean;
  showRates(): void;
  /** Those of this step, once the user has tried to get past it. */
  problems: Problem[];
  /** Counts those attempts. */
  refusals: number;
  errorAt(field: string): string | undefined;
  isReachable(step: WizardStep): boolean;
  /** Forward, it stops at the first step that has a problem. */
  goTo(step: WizardStep): void;
  /** For sending and signing: the saved quote if it is complete; otherwise the page shows what is wrong. */
  ready(): Promise<Quote | null>;
}

export function useEditor(initial: Quote, questions: Question[]): Editor {
  const [store] = useState(() => createQuoteEditor(api, initial, questions, draftNamed(`quote:${initial.id}`, true)));
  const { write, reload, unlock } = store;
  const quote = useStore(store.$quote);
  const unlocked = useStore(store.$unlocked);
  const form = useAutosaveStore(store.form);
  // It then gets its prices, and perhaps its number.
  useReconnect(() => isFromDevice(store.$quote.get()) && reload().catch(() => {}));
  // The customer may have signed or paid meanwhile.
  useCatchUp(() => (isInDialog() ? undefined : reload()));
  const partners = useQuery(listAssemblyPartners, {});
  const [refused, setRefused] = useState({ step: 0, count: 0 });

  const draft = draftOf(quote, form.values);
  const hasRates = chosenRates(draft).some((percent) => percent !== null);
  const [ratesAsked, setRatesAsked] = useState(hasRates);
  const locked = isDecided(quote) || (quote.status === 'Verstuurd' && !unlocked);
  // What was complete when it was sent stays so, whatever question has been added since.
  const problemsIn = (checked: Draft): Problem[] => (locked ? [] : problemsOf(checked, questions));
  const all = problemsIn(draft);
  const isReachable = (step: WizardStep): boolean => !all.some((problem) => problem.step < step);
  const asked = Number(useStore($route).query.get('stap'));
  const step = ([3, 2] as const).find((candidate) => candidate <= asked && isReachable(candidate)) ?? 1;
  // Or the page would move on by itself, halfway through the answer that was missing.
  useEffect(() => {
    if (asked > step) setQuery({ stap: step > 1 ? step : null });
  }, [asked, step]);
  const problems = refused.step === step ? all.filter((problem) => problem.step === step) : [];

  function open(to: WizardStep, problem?: Problem): void {
    const target = problem?.step ?? to;
    setRefused(({ count }) => ({ step: problem ? target : 0, count: count + 1 }));
    setQuery({ stap: target > 1 ? target : null });
    scrollTo(0, 0);
  }

  return {
    ...{ quote, draft, form, questions, partners, step, locked, problems, isReachable, write, reload, unlock },
    ratesShown: ratesAsked || hasRates,
    showRates: () => setRatesAsked(true),
    refusals: refused.count,
    errorAt: (field) => problems.find(({ fields }) => field in fields)?.fields[field],
    goTo(to): void {
      if (isPageHeld(to > step ? undefined : 'upload')) return;
      void form.flush();
      open(
        to,
        all.find((problem) => problem.step < to),
      );
    },
    async ready(): Promise<Quote | null> {
      if (isPageHeld()) return null;
      const saved = await reload();
      const [problem] = isFrozen(saved) ? [] : problemsOf(saved, questions);
      if (problem) open(3, problem);
      else if (isFromDevice(saved)) throw new ApiError(0, { message: texts.waits });
      return problem ? null : saved;
    },
  };
}
