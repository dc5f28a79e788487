import { expect, onTestFinished, test, vi } from 'vitest';
import { createToasts } from '../../shared/stores/toasts.ts';

test('an error goes with its cause or its page, but not unread and not with a retry still open', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const toast = createToasts();
  toast.error('van de pagina');
  toast.error('niet opgeslagen', () => {});
  const close = toast.raisedBy(() => toast.error('van de knop'));
  const shown = () => toast.$toasts.get().map(({ text }) => text);
  close();
  vi.advanceTimersByTime(60_000);
  expect(shown()).toEqual(['van de pagina', 'niet opgeslagen']);
  toast.error('bij het weggaan');
  toast.leavePage();
  expect(shown()).toEqual(['niet opgeslagen', 'bij het weggaan']);
});
