import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react';

interface TabsProps<K extends string> {
  /** Names the set for screen readers. */
  label: string;
  tabs: { key: K; label: ReactNode; disabled?: boolean }[];
  value: K;
  onValue: (key: K) => void;
  /** The content of the chosen tab. */
  children: ReactNode;
}

export function Tabs<K extends string>({ label, tabs, value, onValue, children }: TabsProps<K>): ReactElement {
  const id = useId();
  function move(event: KeyboardEvent): void {
    const open = tabs.filter((tab) => !tab.disabled);
    const at = open.findIndex((tab) => tab.key === value);
    const to = { ArrowRight: (at + 1) % open.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : open.at(to);
    if (!tab) return;
    event.preventDefault();
    onValue(tab.key);
    document.getElementById(id + tab.key)?.focus();
  }
  return (
    <div className="stack">
      <div className="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.key}
            id={id + tab.key}
            type="button"
            role="tab"
            aria-selected={tab.key === value}
            aria-controls={id}
            tabIndex={tab.key === value ? 0 : -1}
            disabled={tab.disabled}
            onClick={() => onValue(tab.key)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={id} className="stack" role="tabpanel" aria-labelledby={id + value}>
        {children}
      </div>
    </div>
  );
}
