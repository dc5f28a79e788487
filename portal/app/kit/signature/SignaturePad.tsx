import { Eraser } from 'lucide';
import { type ReactElement, useEffect, useId, useRef } from 'react';
import { Button } from '../../../../widget/ui/Button.tsx';
import { type Ink, startInk } from './ink.ts';
import './signature.css';
import { texts } from './texts.ts';

interface SignaturePadProps {
  label: string;
  /** A PNG as a `data:` URL, or empty. Only its first value is drawn. */
  value: string;
  onValue(dataUrl: string): void;
  error?: string;
  /** With it, someone who cannot draw can sign with this name. */
  signer?: string;
}

/** Spread `form.field(name)` on it. The server takes its value with `takeSignature`. */
export function SignaturePad({ label, value, onValue, error, signer }: SignaturePadProps): ReactElement {
  const id = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  const ink = useRef<Ink>(null);
  const latest = useRef({ value, onValue });
  latest.current = { value, onValue };
  useEffect(() => {
    if (!canvas.current) return;
    ink.current = startInk(canvas.current, latest.current.value, (dataUrl) => latest.current.onValue(dataUrl));
    return ink.current.stop;
  }, []);

  return (
    <div className="field signature">
      <span className="field-label">{label}</span>
      <div className="signature-box">
        <canvas
          ref={canvas}
          role="img"
          aria-label={label}
          aria-invalid={!!error}
          aria-describedby={error && id}
          tabIndex={-1}
        />
        {!value && <span aria-hidden="true">{texts.here}</span>}
      </div>
      <div className="row row-between">
        {signer ? (
          <Button variant="ghost" small onClick={() => ink.current?.write(signer)}>
            {texts.useName}
            <span className="sr-only">: {label}</span>
          </Button>
        ) : (
          <span />
        )}
        <Button variant="ghost" small icon={Eraser} onClick={() => ink.current?.clear()}>
          {texts.clear}
          <span className="sr-only">: {label}</span>
        </Button>
      </div>
      {error && (
        <div id={id} className="field-error" role="alert">
          {error}
        </div>
      )}
    </div>
  );
}
