import { useEffect, useSyncExternalStore } from 'react';

/** A browser may refuse; the kiosk then runs in its window. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.({ navigationUI: 'hide' }).catch(() => {});
}

function onFullScreenChange(changed: () => void): () => void {
  document.addEventListener('fullscreenchange', changed);
  return () => document.removeEventListener('fullscreenchange', changed);
}

export function useCanEnterFullScreen(): boolean {
  return useSyncExternalStore(onFullScreenChange, () => document.fullscreenEnabled && !document.fullscreenElement);
}

/** Keeps the screen on where the browser can. Hiding the page ends a wake lock, so it asks again. */
export function useAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    function ask(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
    }
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

/** Gives Back a step to land on inside the kiosk. Browsers skip a step that was added without a tap. */
export function useHeldHistory(): void {
  useEffect(() => {
    function hold(): void {
      if (!history.state?.kiosk) history.pushState({ kiosk: true }, '', location.href);
    }
    hold();
    addEventListener('click', hold, true);
    return () => removeEventListener('click', hold, true);
  }, []);
}
