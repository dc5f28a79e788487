import { type ReactElement, useId, useState } from 'react';
import { measure } from '../../shared/drawing/measuring.ts';
import type { Guide } from '../../shared/engine/configuration.ts';
import type { Answers } from '../../shared/engine/product.ts';
import { readSize } from '../../shared/engine/size-input.ts';
import { useHost } from '../host.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { TextField } from '../ui/TextField.tsx';
import { MEASURING_TEXTS } from './measuring-texts.ts';

export { default as css } from './measuring.css?inline';

interface MeasuringAidProps {
  title: string;
  engine: Guide;
  answers: Answers;
  onUse: (answers: Answers) => void;
  onClose: () => void;
}

/** From the size of the opening to the order size, with the sum shown. */
export default function MeasuringAid({ title, engine, answers, onUse, onClose }: MeasuringAidProps): ReactElement {
  const texts = { ...MEASURING_TEXTS, ...useHost().texts };
  const id = useId();
  const [placement, setPlacement] = useState<'on' | 'in'>('on');
  const [typed, setTyped] = useState<Record<string, string>>({});
  const places = placement === 'in' ? [1, 2, 3] : [1];
  const sides = [texts.openingWidth, texts.openingHeight];
  const read = sides.map((_, side) =>
    places.map((place) => typed[`${side}${place}`]?.trim()).map((text) => (text ? readSize(text) : undefined)),
  );
  const [widths = [], heights = []] = read.map((sizes) => sizes.flatMap((size) => size?.value ?? []));
  const readable = widths.length > 0 && heights.length > 0 && !read.flat().some((size) => size?.error);
  const result = readable ? measure(engine, answers, { placement, widths, heights }) : null;
  const usable = result && !result.refusal;

  const choice = (value: 'on' | 'in', name: string, hint: string): ReactElement => (
    <label className="option">
      <input type="radio" name={id} checked={placement === value} onChange={() => setPlacement(value)} />
      <span>
        {name}
        <small>{hint}</small>
      </span>
    </label>
  );

  return (
    <Dialog
      title={title}
      onClose={onClose}
      footer={
        <Button type="submit" form={id} variant="primary" disabled={!usable}>
          {texts.useSizes}
        </Button>
      }
    >
      <form
        id={id}
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!usable) return;
          onClose();
          onUse(result.answers);
        }}
      >
        <div className="options">
          {choice('on', texts.onRecess, texts.onRecessHint)}
          {choice('in', texts.inRecess, texts.inRecessHint)}
        </div>
        <div className="two">
          {sides.map((label, side) => (
            <div key={label} className="stack">
              {places.map((place) => (
                <TextField
                  key={place}
                  label={places[1] ? `${label} ${place}` : label}
                  unit="mm"
                  inputMode="numeric"
                  autoComplete="off"
                  error={read[side]?.[place - 1]?.error}
                  value={typed[`${side}${place}`] ?? ''}
                  onValue={(text) => setTyped({ ...typed, [`${side}${place}`]: text })}
                />
              ))}
            </div>
          ))}
        </div>
        <div className="two" aria-live="polite">
          {result &&
            [result.width, result.height].map(({ terms, total }, side) => (
              <dl key={sides[side]} className="pairs sum">
                {[...terms, { label: side ? texts.orderHeight : texts.orderWidth, mm: total }].map(
                  ({ label, mm }, at) => (
                    <div key={label}>
                      <dt>{label}</dt>
                      <dd>{at && at < terms.length ? `${mm < 0 ? '−' : '+'} ${Math.abs(mm)}` : mm} mm</dd>
                    </div>
                  ),
                )}
              </dl>
            ))}
        </div>
        {result?.refusal && (
          <Notice tone="warning">
            {result.refusal.reason} {result.refusal.cause}
          </Notice>
        )}
      </form>
    </Dialog>
  );
}
