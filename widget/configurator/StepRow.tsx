import { Pencil } from 'lucide';
import { memo, type NamedExoticComponent, type ReactElement, type ReactNode } from 'react';
import type { StepState } from '../../shared/engine/configuration.ts';
import type { Step } from '../../shared/engine/product.ts';
import { useHost } from '../host.ts';
import { classes } from '../ui/classes.ts';
import { Icon } from '../ui/Icon.tsx';
import { Swatch } from './Swatch.tsx';
import { titleOf } from './step-props.ts';

interface StepRowProps {
  step: Step;
  /** 0 for a step that is no question. */
  number: number;
  status: StepState['status'];
  /** The answer as people read it. */
  value: string | false;
  /** How it came by an answer that nobody gave. */
  note: string | false | undefined;
  hex: string | undefined;
  striped: boolean;
  onOpen: (code: string) => void;
  /** The form of the step that is open. */
  children: ReactNode;
}

function Row({ step, number, status, value, note, hex, striped, onOpen, children }: StepRowProps): ReactElement {
  const { texts } = useHost();
  const open = !!children;
  const done = status === 'answered' || status === 'automatic';
  const head = (
    <>
      {number > 0 && <span className="step-number">{number}</span>}
      <span className="row">
        <span className="step-title">{titleOf(step, texts)}</span>
        {!open && (
          <span className="step-value">
            <Swatch hex={hex} striped={striped} />
            {status === 'skipped' ? texts.notApplicable : value}
            {note && <span className="muted small"> · {note}</span>}
          </span>
        )}
      </span>
    </>
  );
  return (
    <li className={classes('step', open ? 'open' : done ? 'done' : 'later')} part="step" aria-current={open && 'step'}>
      {!open && (status === 'answered' || status === 'open') ? (
        <button type="button" className="step-head" title={texts.change} onClick={() => onOpen(step.code)}>
          {head}
          <Icon icon={Pencil} size={14} />
        </button>
      ) : (
        <div className="step-head">{head}</div>
      )}
      {children}
    </li>
  );
}

/** An answer changes two or three rows out of twenty, and the others are skipped as long as their props are plain values. */
export const StepRow: NamedExoticComponent<StepRowProps> = memo(Row);
