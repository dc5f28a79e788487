import { type ReactElement, useEffect, useRef } from 'react';
import { listQuestions, type Question } from '../../../shared/api/quotes/questions.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { getQuote } from '../../../shared/api/quotes/quotes.ts';
import { quotePath } from '../../../shared/quotes/lifecycle.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import { leaveQuoteMode } from '../cart/quote-mode.ts';
import type { PageProps } from '../core/page.ts';
import { navigate } from '../core/router.ts';
import { UndeliveredMails } from '../customers/UndeliveredMails.tsx';
import { Card } from '../kit/Card.tsx';
import { HeldChanges } from '../kit/HeldChanges.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Slot } from '../kit/Slot.tsx';
import { useAway } from '../kit/useAway.ts';
import { useQuery } from '../kit/useQuery.ts';
import { AssemblyStep } from './AssemblyStep.tsx';
import { AssumedAnswers } from './AssumedAnswers.tsx';
import { DetailsStep } from './DetailsStep.tsx';
import { PriceOverview } from './PriceOverview.tsx';
import { ProductsStep } from './ProductsStep.tsx';
import { QuoteHeader } from './QuoteHeader.tsx';
import { QuoteRequest } from './QuoteRequest.tsx';
import './quotes.css';
import './quote-lines.css';
import { preloadSlot } from '../core/extensions.ts';
import { StatusNotice } from './StatusNotice.tsx';
import { Timeline } from './Timeline.tsx';
import { assemblyTexts, priceTexts, texts } from './texts.ts';
import { type Editor, useEditor } from './useEditor.ts';
import { StepBar, Stepper } from './Wizard.tsx';

const STEPS = { 1: ProductsStep, 2: AssemblyStep, 3: DetailsStep };

function Folder({ initial, questions }: { initial: Quote; questions: Question[] }): ReactElement {
  const editor = useEditor(initial, questions);
  const away = useAway();
  const Step = STEPS[editor.step];
  const content = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (editor.refusals === 0) return;
    const wrong = content.current?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (wrong) wrong.focus();
    else content.current?.focus({ preventScroll: true });
  }, [editor.refusals]);
  function correctAddress(): void {
    editor.unlock();
    editor.goTo(3);
  }

  return (
    <>
      <QuoteHeader editor={editor} />
      {editor.quote.undelivered && (
        <UndeliveredMails path={quotePath(initial.id)} onChanged={editor.reload} onCorrect={correctAddress} />
      )}
      <StatusNotice editor={editor} />
      <QuoteRequest editor={editor} />
      <HeldChanges autosave={editor.form} locked={editor.locked} />
      <div className="split split-left quote-folder">
        <div className="stack quote-wizard">
          <Slot name="quote.cards" props={{ editor }} />
          <Stepper editor={editor} />
          <div className="stack quote-step" ref={content} tabIndex={-1}>
            {editor.problems.length > 0 && (
              <Notice tone="danger">
                {editor.problems.map(({ message }) => (
                  <p key={message}>{message}</p>
                ))}
              </Notice>
            )}
            <AssumedAnswers editor={editor} />
            <Step editor={editor} />
            {editor.step === 3 && away && <Notice>{texts.waits}</Notice>}
          </div>
          <StepBar editor={editor} />
        </div>
        <aside className="stack sticky quote-aside">
          <Card title={priceTexts.title} subtitle={priceTexts.including}>
            <PriceOverview draft={editor.draft} />
          </Card>
          <Timeline quote={editor.quote} />
        </aside>
      </div>
    </>
  );
}

declare module '../core/extensions.ts' {
  interface Slots {
    /** Above the steps. */
    'quote.cards': { editor: Editor };
    /** Among the buttons of the last step. */
    'quote.actions': { editor: Editor };
  }
}

export default function QuotePage({ params }: PageProps): ReactElement {
  const quote = useQuery(getQuote, { id: Number(params.id) || 0 });
  const intake = useQuery(listQuestions, {});
  // A quote that was made on the device has its own address by now. Not while it is open, since that would close it.
  const first = useRef<number>(undefined);
  first.current ??= quote.data?.id;
  const moved = first.current !== Number(params.id) && first.current;
  useEffect(() => void (moved && navigate(quotePath(moved) + location.search, { replace: true })), [moved]);
  useEffect(leaveQuoteMode, []);
  useEffect(() => (['quote.cards', 'quote.actions'] as const).forEach(preloadSlot), []);
  return (
    <Loaded query={quote} lines={10}>
      {(initial) =>
        intake.loading && !intake.data ? (
          <Skeleton lines={10} label={assemblyTexts.questionsLoading} />
        ) : (
          <Loaded query={intake}>{({ questions }) => <Folder initial={initial} questions={questions} />}</Loaded>
        )
      }
    </Loaded>
  );
}
