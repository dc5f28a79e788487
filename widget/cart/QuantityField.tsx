import { Minus, Plus } from 'lucide';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { MAX_QUANTITY, quantityError } from '../../shared/api/limits.ts';
import { readQuantity } from '../../shared/stores/typed.ts';
import { useHost } from '../host.ts';
import { Button } from '../ui/Button.tsx';

const DELAY_MS = 600;

interface QuantityFieldProps {
  quantity: number;
  /** Settles when the cart has taken or refused it. */
  onQuantity: (quantity: number) => Promise<void>;
}

export function QuantityField({ quantity, onQuantity }: QuantityFieldProps): ReactElement {
  const { texts } = useHost();
  const id = useId();
  /** What is typed and not yet in the cart. */
  const [typed, setTyped] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const pending = useRef<(() => void) | null>(null);
  const value = typed === null ? quantity : readQuantity(typed);
  const error = quantityError(value);

  function flush(): void {
    clearTimeout(timer.current);
    pending.current?.();
    pending.current = null;
  }

  function enter(text: string, delayed?: boolean): void {
    const next = readQuantity(text);
    setTyped(text);
    clearTimeout(timer.current);
    pending.current = quantityError(next)
      ? null
      : () => onQuantity(next).then(() => setTyped((now) => (now === text ? null : now)));
    if (delayed) timer.current = setTimeout(flush, DELAY_MS);
    else flush();
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only on leaving, and `flush` reads refs
  useEffect(() => flush, []);

  const by = (step: number) => (): void =>
    enter(`${Math.min(MAX_QUANTITY, Math.max(1, (error ? quantity : value) + step))}`);
  return (
    <>
      <div className="stepper">
        <Button variant="ghost" small icon={Minus} label={texts.less} onClick={by(-1)} />
        <input
          inputMode="numeric"
          aria-label={texts.quantity}
          aria-invalid={!!error}
          aria-describedby={error ? id : undefined}
          value={typed ?? quantity}
          onChange={(event) => enter(event.currentTarget.value, true)}
          onBlur={flush}
          onKeyDown={(event) => event.key === 'Enter' && flush()}
        />
        <Button variant="ghost" small icon={Plus} label={texts.more} onClick={by(1)} />
      </div>
      {error && (
        <p id={id} className="field-error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
