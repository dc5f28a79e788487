import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState } from 'react';
import { newId } from '../../../shared/api/client.ts';
import type { OutputOf } from '../../../shared/api/endpoint.ts';
import type { Question } from '../../../shared/api/quotes/questions.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { changeQuoteLines } from '../../../shared/api/quotes/quote-lines.ts';
import { getQuote, listAssemblyPartners, updateQuote } from '../../../shared/api/quotes/quotes.ts';
import { isDecided } from '../../../shared/quotes/lifecycle.ts';
import { type Problem, problemsOf, type WizardStep } from '../../../shared/quotes/problems.ts';
import { api } from '../core/api.ts';
import { $route, setQuery } from '../core/router.ts';
import { isPageHeld } from '../kit/holds.ts';
import { type Autosaved, useAutosave } from '../kit/useAutosave.ts';
import { type Query, useQuery } from '../kit/useQuery.ts';
import { type Draft, draftOf, lineChanges, quoteChanges, type Values, valuesOf } from './values.ts';

interface Basis {
  id: number;
  version: number;
  editor: string;
}

/** The state of one quote's page. */
export interface Editor {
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
  unlock(): void;
  /** Those of this step, once the user has tried to get past it. */
  problems: Problem[];
  /** Counts those attempts. */
  refusals: number;
  errorAt(field: string): string | undefined;
  isReachable(step: WizardStep): boolean;
  /** Forward, it stops at the first step that has a problem. */
  goTo(step: WizardStep): void;
  /** Runs a call in the queue of the autosaves, and shows the quote that it answers with. */
  write(call: (basis: Basis) => Promise<Quote>): Promise<Quote>;
  /** Saves what is pending, and reads the quote again. */
  reload(): Promise<Quote>;
  /** For sending and signing: the saved quote if it is complete; otherwise the page shows what is wrong. */
  ready(): Promise<Quote | null>;
}

export function useEditor(initial: Quote, questions: Question[]): Editor {
  const { id } = initial;
  const [quote, setQuote] = useState(initial);
  const latest = useRef(initial);
  const [editor] = useState(newId);
  const partners = useQuery(listAssemblyPartners, {});
  const [unlocked, setUnlocked] = useState(false);
  const [refused, setRefused] = useState({ step: 0, count: 0 });

  const basis = (): Basis => ({ id, version: latest.current.version, editor });
  function show(next: Quote): Quote {
    // After sending, the next change is again a deliberate one.
    if (next.status !== latest.current.status) setUnlocked(false);
    latest.current = next;
    setQuote(next);
    return next;
  }

  const form = useAutosave<Values>(`quote:${id}`, {
    initial: valuesOf(initial),
    version: () => latest.current.version,
    async save({ lines: typed, ...changed }, options): Promise<void> {
      const lines = lineChanges(latest.current, typed);
      if (lines.length > 0) show(await api(changeQuoteLines, { ...basis(), lines }, options));
      if (Object.keys(changed).length > 0)
        show(await api(updateQuote, { ...basis(), ...quoteChanges(changed) }, options));
    },
  });

  const write: Editor['write'] = (call) =>
    form.enqueue(async () => {
      const next = show(await call(basis()));
      form.accept(valuesOf(next));
      return next;
    });
  const reload = (): Promise<Quote> => write(() => api(getQuote, { id }));

  const draft = draftOf(quote, form.values);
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
    ...{ quote, draft, form, questions, partners, step, locked, problems, isReachable, write, reload },
    refusals: refused.count,
    unlock: () => setUnlocked(true),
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
      const [problem] = problemsIn(saved);
      if (problem) open(3, problem);
      return problem ? null : saved;
    },
  };
}
