import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { useTexts } from './texts.ts';

export interface Question {
  title: string;
  text?: ReactNode;
  yes?: string;
  no?: string;
  /** Saying yes destroys something, so the focus starts on no. */
  danger?: boolean;
}

export function Confirm(props: Question & { onAnswer: (yes: boolean) => void }): ReactElement {
  const texts = useTexts();
  const { title, text, yes = texts.yes, no = texts.no, danger, onAnswer } = props;
  return (
    <Dialog
      title={title}
      size="small"
      onClose={() => onAnswer(false)}
      footer={
        <>
          <Button data-autofocus={danger || undefined} onClick={() => onAnswer(false)}>
            {no}
          </Button>
          <Button variant={danger ? 'danger' : 'primary'} data-autofocus onClick={() => onAnswer(true)}>
            {yes}
          </Button>
        </>
      }
    >
      {text}
    </Dialog>
  );
}
