import { type ReactElement, type SyntheticEvent, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import type { OfferedOption } from '../../shared/engine/configuration.ts';
import type { PublicProduct, StepOption } from '../../shared/engine/product.ts';
import { takesRal } from '../../shared/engine/ral.ts';
import { optionLabel } from '../../shared/engine/summary.ts';
import { useHost } from '../host.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { useStore } from '../use-store.ts';
import { isStriped, Swatch } from './Swatch.tsx';
import type { StepProps } from './step-props.ts';

/** A row of a long list has up to 5 options, and its box shows about 12 from there on. */
const [BEFORE, AFTER] = [4, 12];
const HEADING_PX = 30;

interface OptionsProps extends Pick<StepProps, 'store' | 'step'> {
  product: PublicProduct;
  options: OfferedOption[];
  picked: StepOption | undefined;
  /** It scrolls in a box, with a button for each group. */
  long: boolean;
  onPick(code: string): void;
  onConfirm(event: SyntheticEvent): void;
}

/** Whether the drawing has more than a colour to show for a step. */
function isDrawn({ drawing }: PublicProduct, code: string): boolean {
  const traits = Object.values(drawing?.traits ?? {}).map(({ step }) => step);
  return [drawing?.width, drawing?.height, drawing?.box, traits].flat().includes(code);
}

/** The options of a choice, each with its picture, its description and what it does to the price. */
export function Options(props: OptionsProps): ReactElement {
  const { store, product, step, options, picked, long, onPick, onConfirm } = props;
  const { texts } = useHost();
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const prices = useStore(store.$options);
  const [painted, setPainted] = useState(!long);
  const [pictures, setPictures] = useState<Map<string, string>>();
  const [swatches] = useState(options.some(({ option }) => option.hex || (long && option.image)));
  const drawn = !swatches && !long && isDrawn(product, step.code);

  useEffect(() => {
    setPainted(true);
    // The words say it all, so a picture that does not load is no failure.
    if (drawn)
      import('./option-pictures.ts').then(
        ({ optionPictures }) => setPictures(optionPictures(store.$state.get())),
        () => {},
      );
  }, [store, drawn]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the picked option stays on top when others come or go
  useLayoutEffect(() => {
    const tile = long && box.current?.querySelector(':checked')?.parentElement;
    if (tile) box.current?.scrollTo(0, tile.offsetTop - HEADING_PX);
  }, [painted, options.length]);

  const tile = (
    { option, enabled, reason = option.description }: OfferedOption,
    told?: string | false,
  ): ReactElement => (
    <label key={option.code} className="option" part="option" onDoubleClick={enabled ? onConfirm : undefined}>
      <input
        type="radio"
        name={id}
        value={option.code}
        checked={option === picked}
        disabled={!enabled}
        onChange={() => onPick(option.code)}
        // Safari does not submit a form from a radio button.
        onKeyDown={(event) => event.key === 'Enter' && !event.ctrlKey && !event.metaKey && onConfirm(event)}
      />
      {option.image ? (
        <img src={store.stores.imageUrl(option.image)} alt="" loading="lazy" />
      ) : takesRal(option) ? (
        <span className="swatch any" />
      ) : drawn ? (
        // biome-ignore lint/security/noDangerouslySetInnerHtml: only checked numbers and colours enter the markup
        <i aria-hidden="true" dangerouslySetInnerHTML={{ __html: pictures?.get(option.code) ?? '' }} />
      ) : (
        <Swatch hex={option.hex} striped={isStriped(product, step, option.code)} />
      )}
      <span className="words">
        <span>{optionLabel(step, option)} </span>
        {enabled && <b part="cost">{prices?.[option.code]?.text}</b>}{' '}
        {reason && <small className={classes(told && 'sr-only')}>{reason}</small>}
      </span>
    </label>
  );

  const groups = [...new Set(options.map(({ option }) => option.group))];
  const members = groups.map((group) => options.filter(({ option }) => option.group === group));
  // The options that are scrolled out of view follow a frame later, so that the step does not wait for them.
  // An empty cell keeps their column until then.
  const all = members.flat();
  const start = all.findIndex(({ option }) => option === picked);
  const first = all.slice(Math.max(start - BEFORE, 0), start + AFTER);
  const jump = (at: number): void => box.current?.scrollTo(0, (box.current.children[at] as HTMLElement).offsetTop);

  return (
    <>
      {!prices && (
        <Button variant="link" small onClick={store.retry}>
          {texts.noOptionPrices}
        </Button>
      )}
      {long && groups.length > 1 && (
        <div className="groups">
          {groups.map(
            (group, at) =>
              group && (
                <Button key={group} small onClick={() => jump(at)}>
                  {group}
                </Button>
              ),
          )}
        </div>
      )}
      <div ref={box} className={classes(long && 'long', swatches && 'swatches')}>
        {members.map((own, at) => {
          const reason = own[0]?.reason;
          // A whole group that is out for one reason says so once.
          const told = !!groups[at] && own.every((one) => one.reason === reason) && reason;
          return (
            <section key={`${groups[at]}`}>
              {groups[at] && (
                <p className="group">
                  {groups[at]} {told && <span className="muted">{told}</span>}
                </p>
              )}
              <div className="options">
                {own.map((one) => (painted || first.includes(one) ? tile(one, told) : <i key={one.option.code} />))}
              </div>
            </section>
          );
        })}
      </div>
    </>
  );
}
