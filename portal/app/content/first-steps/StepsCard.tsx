import { Check } from 'lucide';
import { type ReactElement, type ReactNode, useState } from 'react';
import { closeFirstSteps, type FirstStep, type Guide } from '../../../../shared/api/content/first-steps.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { useAction } from '../../kit/useAction.ts';
import type { StepsProps } from './FirstSteps.tsx';
import './first-steps.css';
import { $followed } from './followed.ts';
import { countDone, nextOf } from './guides.ts';
import { texts } from './texts.ts';

interface StepProps {
  guide: Guide;
  step: FirstStep;
  number: number;
  next: boolean;
}

/** Only the next step explains itself, so that the card leaves room on a phone. */
function Step({ guide, step, number, next }: StepProps): ReactElement {
  const { title, note, link, done } = step;
  const follow = (): void => $followed.set({ guide, title });
  return (
    <li aria-current={next ? 'step' : undefined} data-done={done}>
      <span className="first-steps-mark" aria-hidden="true">
        {done ? <Icon icon={Check} size={14} /> : number}
      </span>
      <div>
        {link && !next && !done ? (
          <a href={link.href} onClick={follow}>
            {title}
          </a>
        ) : (
          <h3>{title}</h3>
        )}
        {done && <span className="sr-only">{texts.done}</span>}
        {!done && (next || !link) && <p className="muted small">{note}</p>}
      </div>
      {next && link && (
        <LinkButton variant="primary" href={link.href} onClick={follow}>
          {link.label}
        </LinkButton>
      )}
    </li>
  );
}

export default function StepsCard({ guide, steps }: StepsProps): ReactNode {
  const [closed, setClosed] = useState(false);
  const close = useAction(async () => {
    if (!(await confirm({ title: texts.closeQuestion, text: texts.closeText }))) return;
    await api(closeFirstSteps, { guide });
    setClosed(true);
  });
  if (closed) return null;
  const next = nextOf(steps);
  return (
    <Card
      flush
      className="first-steps"
      title={texts.title}
      subtitle={texts.progress(countDone(steps), steps.length)}
      actions={
        <Button variant="ghost" small busy={close.busy} onClick={() => close.run()}>
          {texts.close}
        </Button>
      }
    >
      <ol className="plain-list">
        {steps.map((step, at) => (
          <Step key={step.title} guide={guide} step={step} number={at + 1} next={step === next} />
        ))}
      </ol>
    </Card>
  );
}
