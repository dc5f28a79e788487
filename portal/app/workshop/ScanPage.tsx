import { useStore } from '@nanostores/react';
import { ScanLine } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { createDraft } from '../../../shared/stores/draft.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Checkbox, TextField } from '../../../widget/ui/Field.tsx';
import { api } from '../core/api.ts';
import { $route, setQuery } from '../core/router.ts';
import { browserStorage } from '../core/storage.ts';
import { EmptyState } from '../kit/EmptyState.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useReconnect } from '../kit/useReconnect.ts';
import { ScanResult } from './ScanResult.tsx';
import { createScanner, type Mode } from './scanner.ts';
import { scanTexts as texts } from './texts.ts';
import './workshop.css';

let audio: AudioContext | undefined;

/** Who scans looks at the piece, and the scanner's own beep says only that it has read something. */
function buzz(): void {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: 'square', frequency: 180 });
  tone.connect(new GainNode(audio, { gain: 0.2 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

/** `?code=` is a label that a phone's camera has opened. */
export default function ScanPage(): ReactElement {
  const [scanner] = useState(() =>
    createScanner(
      api,
      createDraft(() => browserStorage, 'lamel:1:scan-mode'),
      buzz,
    ),
  );
  const [mode, entries] = [useStore(scanner.$mode), useStore(scanner.$entries)];
  const [typed, setTyped] = useState('');
  const field = useRef<HTMLInputElement>(null);
  useReconnect(scanner.resume);

  useEffect(() => {
    const code = $route.get().query.get('code');
    // A reload must not scan it again, perhaps in another mode.
    setQuery({ code: null });
    if (code) scanner.scan(code);
    // A hand scanner types wherever the focus is, and its Enter would press a button.
    const take = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (/^\w$/.test(key) && !ctrlKey && !metaKey) field.current?.focus();
    };
    addEventListener('keydown', take);
    return () => removeEventListener('keydown', take);
  }, [scanner]);

  return (
    <div className="stack narrow">
      <PageHeader title={texts.title} subtitle={texts.subtitle} />
      <fieldset className="workshop-modes">
        <legend className="field-label">{texts.mode}</legend>
        {Object.entries(texts.modes).map(([key, label]) => (
          <Checkbox
            key={key}
            type="radio"
            name="mode"
            label={label}
            checked={mode === key}
            onValue={() => scanner.setMode(key as Mode)}
          />
        ))}
      </fieldset>
      <form
        className="workshop-code"
        onSubmit={(event) => {
          event.preventDefault();
          if (typed.trim()) scanner.scan(typed.trim());
          setTyped('');
        }}
      >
        <TextField ref={field} label={texts.code} autoComplete="off" value={typed} onValue={setTyped} />
        <Button type="submit">{texts.submit}</Button>
      </form>
      {entries.length === 0 && <EmptyState icon={ScanLine} title={texts.none} />}
      <ol className="plain-list stack" aria-label={texts.results}>
        {entries.map((entry, place) => (
          <li key={entry.key}>
            <ScanResult scanner={scanner} entry={entry} newest={place === 0} />
          </li>
        ))}
      </ol>
    </div>
  );
}
