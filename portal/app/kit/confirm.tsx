import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { type ReactElement, useEffect } from 'react';
import { Confirm, type Question } from '../../../widget/ui/Confirm.tsx';
import { $route } from '../core/router.ts';
import { frameTexts as texts } from './frame-texts.ts';

const $asked = atom<(Question & { onAnswer: (yes: boolean) => void }) | null>(null);

/** Asks 'Weet je het zeker?', or the given title, with Ja and Nee. */
export function confirm(question: Partial<Question> = {}): Promise<boolean> {
  $asked.get()?.onAnswer(false);
  return new Promise((resolve) => {
    const onAnswer = (yes: boolean): void => {
      $asked.set(null);
      resolve(yes);
    };
    $asked.set({ title: texts.sure, ...question, onAnswer });
  });
}

export function ConfirmHost(): ReactElement | null {
  const asked = useStore($asked);
  useEffect(() => $route.listen((route, before) => route.path !== before?.path && $asked.get()?.onAnswer(false)), []);
  return asked && <Confirm {...asked} />;
}
