import { type ReactElement, type SyntheticEvent, useEffect, useState } from 'react';
import type { Offer, OfferedOption } from '../../shared/engine/configuration.ts';
import type { PublicProduct } from '../../shared/engine/product.ts';
import { splitRal, standardColour, takesRal } from '../../shared/engine/ral.ts';
import { TEXTS } from '../../shared/engine/texts.ts';
import { fold } from '../../shared/text/fold.ts';
import { useHost } from '../host.ts';
import { onDemand } from '../on-demand.tsx';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/TextField.tsx';
import { Options } from './Options.tsx';
import type { StepProps } from './step-props.ts';

const RalPicker = onDemand(() => import('./RalPicker.tsx'));

const LONG_LIST = 14;
const RAL_OUTLINE_MS = 4000;

function search(options: OfferedOption[], query: string): OfferedOption[] {
  const words = fold(query).split(' ');
  return options.filter(({ option: { code, title, group = '', description = '' } }) => {
    const text = fold(`${code} ${title} ${group} ${description}`);
    return words.every((word) => text.includes(word));
  });
}

interface ChoiceStepProps extends StepProps {
  product: PublicProduct;
  offer: Extract<Offer, { kind: 'choice' }>;
  /** Offers to take the usual choice for the steps that follow. */
  hurry: boolean;
}

export function ChoiceStep({ store, product, step, answer, refusal, offer, hurry }: ChoiceStepProps): ReactElement {
  const { texts } = useHost();
  const first = splitRal(`${answer ?? offer.preselected ?? ''}`);
  const [code, setCode] = useState(first[0]);
  const [ral, setRal] = useState(first[1]);
  const [query, setQuery] = useState('');
  const [missing, setMissing] = useState<'option' | 'ral' | null>(null);

  const shown = query ? search(offer.options, query) : offer.options;
  // What a search hides cannot be confirmed.
  const picked = shown.find(({ option, enabled }) => enabled && option.code === code)?.option;
  const needsRal = !!picked && takesRal(picked);
  const value = needsRal ? ral && `${code}:${ral}` : picked?.code;
  const standard = needsRal && standardColour(offer.options, ral);
  const long = offer.options.length > LONG_LIST;

  useEffect(() => store.preview(value), [store, value]);
  useEffect(() => {
    if (missing !== 'ral') return;
    const timer = setTimeout(() => setMissing(null), RAL_OUTLINE_MS);
    return () => clearTimeout(timer);
  }, [missing]);

  function confirm(event: SyntheticEvent, take = store.answer): void {
    event.preventDefault();
    if (value) take(value);
    else setMissing(needsRal ? 'ral' : 'option');
  }

  function find(text: string): void {
    const found = search(offer.options, text).filter(({ enabled }) => enabled);
    setQuery(text);
    if (found[0] && !found.some(({ option }) => option.code === code)) setCode(found[0].option.code);
  }

  const unanswered = missing === 'option' && !picked;
  return (
    <form onSubmit={confirm}>
      {long && (
        <TextField
          type="search"
          label={texts.search}
          hideLabel
          placeholder={texts.search}
          value={query}
          onValue={find}
        />
      )}
      <div role="radiogroup" aria-label={step.title} aria-invalid={unanswered}>
        <p
          key={`${unanswered}`}
          className={unanswered ? 'field-error' : long && shown[0] ? 'sr-only' : 'field-hint'}
          role={unanswered ? 'alert' : undefined}
        >
          {shown.length ? texts.choose : texts.nothingFound}
        </p>
        <Options {...{ store, product, step, picked, long }} options={shown} onPick={setCode} onConfirm={confirm} />
      </div>
      {needsRal && <RalPicker stores={store.stores} code={ral} missing={missing === 'ral' && !ral} onPick={setRal} />}
      {refusal && (
        <p className="field-error" role="alert">
          {refusal.reason}
        </p>
      )}
      <div className="row confirm">
        {standard && <Button onClick={() => store.answer(standard.code)}>{TEXTS.takeStandard(standard.title)}</Button>}
        <Button type="submit" variant="primary" part="next">
          {texts.next}
        </Button>
        {hurry && (
          <Button part="defaults" onClick={(event) => confirm(event, store.answerWithDefaults)}>
            {texts.defaults}
          </Button>
        )}
      </div>
    </form>
  );
}
