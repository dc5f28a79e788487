import type { ReactElement } from 'react';
import type { Ask, EntryAnswers } from '../../../../shared/api/catalogue/admin.ts';
import { Choose } from '../forms/fields.tsx';
import { texts } from './texts.ts';

export type ChoiceAsk = Exclude<Ask, 'name' | 'into' | 'kind'>;

interface AskFieldProps {
  ask: ChoiceAsk;
  value: EntryAnswers[ChoiceAsk];
  hint?: string;
  error?: string | false;
  onAnswer(changes: EntryAnswers): void;
}

/** A question with a few answers, none of which is assumed. */
export function AskField({ ask, value, onAnswer, ...field }: AskFieldProps): ReactElement {
  const { label, choices } = texts.asks[ask];
  return (
    <Choose
      label={label}
      {...field}
      choices={Object.entries(choices)}
      value={String(value ?? '')}
      onValue={(to) => onAnswer({ [ask]: to === 'true' || (to !== 'false' && to) })}
    />
  );
}
