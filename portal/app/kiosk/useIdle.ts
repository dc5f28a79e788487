import { useEffect, useRef, useState } from 'react';

const TICK_MS = 250;
const SIGNS_OF_LIFE = ['pointerdown', 'keydown', 'input', 'wheel'];

export interface IdleOptions {
  quietMs: number;
  warningMs: number;
  /** Whether there is something to forget before anyone has touched the screen. */
  armed: boolean;
  onForget(): void;
}

/** The seconds left while it warns, and null before. Only `stay` ends a warning, so no stray tap lands behind it. */
export function useIdle(options: IdleOptions): { secondsLeft: number | null; stay(): void } {
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null);
  const touchedAt = useRef<number | null>(null);
  const latest = useRef(options);
  latest.current = options;

  useEffect(() => {
    // By the clock and not by a timer, since timers stand still while a tablet sleeps.
    function tick(): boolean {
      const { quietMs, warningMs, armed, onForget } = latest.current;
      if (armed) touchedAt.current ??= Date.now();
      const idleMs = Date.now() - (touchedAt.current ?? Date.now());
      const left = Math.ceil((quietMs + warningMs - idleMs) / 1000);
      if (left <= 0) {
        touchedAt.current = null;
        onForget();
      } else setSecondsLeft(idleMs < quietMs ? null : left);
      return idleMs < quietMs;
    }
    function touch(): void {
      if (tick()) touchedAt.current = Date.now();
    }
    const listening = new AbortController();
    for (const event of SIGNS_OF_LIFE)
      addEventListener(event, touch, { capture: true, passive: true, signal: listening.signal });
    const timer = setInterval(tick, TICK_MS);
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, []);

  return {
    secondsLeft,
    stay(): void {
      touchedAt.current = Date.now();
      setSecondsLeft(null);
    },
  };
}
