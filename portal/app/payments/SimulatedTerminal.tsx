import type { ReactElement } from 'react';
import { playCustomer } from '../../../shared/api/payments/simulator.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { api } from '../core/api.ts';
import { useAction } from '../kit/useAction.ts';
import { terminalTexts as texts } from './texts.ts';

type Play = keyof typeof texts.plays;

export function SimulatedTerminal(props: { transactionId: string; onPlayed(): void }): ReactElement {
  const play = useAction(async (status: Play) => {
    await api(playCustomer, { transaction_id: props.transactionId, status });
    props.onPlayed();
  });
  return (
    <fieldset className="payment-simulator">
      <legend>{texts.simulator}</legend>
      <p className="muted small">{texts.simulatorHint}</p>
      <div className="payment-simulator-keys">
        {Object.entries(texts.plays).map(([status, label]) => (
          <Button key={status} small onClick={() => play.run(status as Play)}>
            {label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
