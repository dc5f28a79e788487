import { ArrowLeft, Check, ChevronUp } from 'lucide';
import { type ReactElement, useState } from 'react';
import { totalOn } from '../../../shared/pricing/bill.ts';
import { isDecided } from '../../../shared/quotes/lifecycle.ts';
import type { WizardStep } from '../../../shared/quotes/problems.ts';
import { isUnpriced, quoteTotals } from '../../../shared/quotes/totals.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Price } from '../kit/Price.tsx';
import { SaveIndicator } from '../kit/SaveIndicator.tsx';
import { PriceOverview } from './PriceOverview.tsx';
import { SendButton } from './SendButton.tsx';
import { priceTexts, texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

const STEPS: WizardStep[] = [1, 2, 3];

/** A step that cannot be reached yet still takes a click, and then says what is missing. */
export function Stepper({ editor }: { editor: Editor }): ReactElement {
  return (
    <nav aria-label={texts.wizard}>
      <ol className="plain-list quote-stepper">
        {STEPS.map((step) => (
          <li key={step}>
            <button
              type="button"
              aria-current={step === editor.step ? 'step' : undefined}
              data-reachable={editor.isReachable(step)}
              data-done={step < editor.step}
              onClick={() => editor.goTo(step)}
            >
              <span aria-hidden="true">{step < editor.step ? <Icon icon={Check} size={14} /> : step}</span>
              {texts.steps[step]}
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}

/** Stays at the foot of the screen: the way on, whether all is saved, and the total where the overview has no room. */
export function StepBar({ editor }: { editor: Editor }): ReactElement {
  const { step, draft } = editor;
  const [overview, setOverview] = useState(false);
  const previous = STEPS[step - 2];
  return (
    <div className="quote-bar" data-accepted={editor.quote.status === 'Akkoord'}>
      <button type="button" className="quote-bar-total" aria-haspopup="dialog" onClick={() => setOverview(true)}>
        <span className="muted small">
          {priceTexts.total} <Icon icon={ChevronUp} size={14} />
        </span>
        {isUnpriced(draft) ? (
          <Money cents={null} />
        ) : (
          <Price cents={totalOn(quoteTotals(draft), 'consumer_cents')} of={draft} />
        )}
      </button>
      <SaveIndicator autosave={editor.form} />
      <div className="row">
        {previous && <Button icon={ArrowLeft} label={texts.previous} onClick={() => editor.goTo(previous)} />}
        {step !== 3 ? (
          <Button
            variant={isDecided(editor.quote) ? undefined : 'primary'}
            onClick={() => editor.goTo(step === 1 ? 2 : 3)}
          >
            {texts.next[step]}
          </Button>
        ) : (
          <SendButton editor={editor} />
        )}
      </div>
      {overview && (
        <Dialog title={priceTexts.title} size="small" onClose={() => setOverview(false)}>
          <PriceOverview draft={draft} />
        </Dialog>
      )}
    </div>
  );
}
