import { Search } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { texts } from './texts.ts';

const PAUSE_MS = 300;

interface SearchFieldProps {
  value: string;
  /** Called after a pause in typing, or on Enter. */
  onValue: (text: string) => void;
  /** Its name and its placeholder. */
  label?: string;
  /** That pause, in milliseconds. */
  delay?: number;
}

export function SearchField({
  value,
  onValue,
  label = texts.search,
  delay = PAUSE_MS,
}: SearchFieldProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  function send(text: string): void {
    clearTimeout(timer.current);
    onValue(text);
    setTyped(null);
  }
  function type(text: string): void {
    setTyped(text);
    clearTimeout(timer.current);
    timer.current = setTimeout(send, delay, text);
  }
  return (
    <div className="search">
      <Icon icon={Search} size={16} />
      <input
        className="input"
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={typed ?? value}
        onChange={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          send(event.currentTarget.value);
        }}
      />
    </div>
  );
}
