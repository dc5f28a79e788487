import type { ReactElement } from 'react';
import { NO_TERMINAL } from '../../../shared/api/payments/payments.ts';
import { texts } from './texts.ts';

export function NoTerminal(): ReactElement {
  return (
    <p className="muted small">
      {NO_TERMINAL} <a href="/mijn-gegevens#pinterminal">{texts.setUp}</a>
    </p>
  );
}
