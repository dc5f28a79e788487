import { Plus, X } from 'lucide';
import {
  type ComponentProps,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  useId,
  useRef,
  useState,
} from 'react';
import { type Corners, MAX_PLACEMENTS, type Placement, type Point } from '../../shared/drawing/perspective.ts';
import { moved, newPlacement, type Placeable, shownOf } from '../../shared/drawing/placements.ts';
import { fillIn } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { Field } from '../ui/TextField.tsx';
import { useTexts } from '../ui/texts.ts';
import { PLACING_TEXTS } from './placing-texts.ts';
import { type Photo, Stage } from './Stage.tsx';

const CORNERS = ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'] as const;
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Of the photo, for one press of an arrow key. */
const NUDGE = 0.004;

interface PlacerProps {
  photo: Photo;
  /** At least one. */
  windows: Placement[];
  /** The first is what a new window shows, unless every one of them has a line. */
  products: Placeable[];
  onChange: (windows: Placement[]) => void;
}

interface Drag {
  pointer: number;
  from: Point;
  corners: Corners;
}

/** Puts products on a photo: by dragging a corner or the whole, by tapping where a corner belongs, or by keyboard. */
export function Placer({ photo, windows: kept, products, onChange }: PlacerProps): ReactElement {
  const texts = { ...PLACING_TEXTS, ...useTexts() };
  const id = useId();
  const stage = useRef<HTMLDivElement>(null);
  const drag = useRef<Drag | null>(null);
  const [chosen, setChosen] = useState(() =>
    Math.max(
      0,
      kept.findLastIndex(({ line }) => line === products[0]?.line),
    ),
  );
  /** A change that is under way; it is handed over when the pointer lets go. */
  const [pending, setPending] = useState<Partial<Placement> | null>(null);
  const selected = Math.min(chosen, kept.length - 1);
  const changed = (changes: Partial<Placement> | null): Placement[] =>
    kept.map((placed, at) => (at === selected ? { ...placed, ...changes } : placed));
  const windows = changed(pending);
  const { corners, lowered, line } = windows[selected] as Placement;
  const product = products.find((one) => one.line === line);
  const awning = product?.drawing?.kind === 'awning';

  function shareOf({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0, width = 1, height = 1 } = stage.current?.getBoundingClientRect() ?? {};
    return [(clientX - left) / width, (clientY - top) / height];
  }

  function move(by: Point, corner?: number): void {
    const next = moved(corners, by, corner);
    if (next) onChange(changed({ corners: next }));
  }

  function settle(): void {
    drag.current = null;
    if (pending) onChange(windows);
    setPending(null);
  }

  /** By the distance travelled, so that a finger need not cover the corner that it moves. */
  const dragging = (
    corner?: number,
  ): Pick<ComponentProps<'button'>, 'onPointerDown' | 'onPointerMove' | 'onLostPointerCapture'> => ({
    onPointerDown(event: PointerEvent) {
      if (drag.current || event.button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { pointer: event.pointerId, from: shareOf(event), corners };
    },
    onPointerMove(event: PointerEvent) {
      if (drag.current?.pointer !== event.pointerId) return;
      const [[x, y], { from, corners: start }] = [shareOf(event), drag.current];
      const next = moved(start, [x - from[0], y - from[1]], corner);
      if (next) setPending({ corners: next });
    },
    onLostPointerCapture: settle,
  });

  function nudge(event: KeyboardEvent, corner?: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    move(arrow.map((way) => way * NUDGE * (event.shiftKey ? 8 : 1)) as Point, corner);
  }

  function pullNearest(event: MouseEvent): void {
    const [x, y] = shareOf(event);
    const ways = corners.map((corner): Point => [x - corner[0], y - corner[1]]);
    const lengths = ways.map(([dx, dy]) => Math.hypot(dx * photo.size[0], dy * photo.size[1]));
    const nearest = lengths.indexOf(Math.min(...lengths));
    move(ways[nearest] as Point, nearest);
  }

  function add(): void {
    const unplaced = products.find((one) => !one.line || !kept.some((placed) => placed.line === one.line));
    onChange([...kept, newPlacement(unplaced ?? product ?? (products[0] as Placeable), photo.size, kept.length)]);
    setChosen(kept.length);
  }

  const nameOf = (at: number): string => fillIn(texts.window, { number: at + 1 });
  const area = ({ corners }: Placement): string => `polygon(${corners.map(([x, y]) => `${x * 100}% ${y * 100}%`)})`;
  return (
    <div className="placer">
      <div className="stack">
        <p className="muted">{awning ? texts.placeAwningHint : texts.placeHint}</p>
        <Stage ref={stage} photo={photo} shown={shownOf(windows, products)}>
          {/* biome-ignore lint/a11y: the corners themselves take the keys */}
          <div className="stage-ground" onClick={pullNearest} />
          {windows.map((placed, at) => (
            <div
              key={nameOf(at)}
              className="stage-window"
              style={{ clipPath: area(placed) }}
              {...(at === selected ? (dragging() as object) : { onClick: () => setChosen(at) })}
            />
          ))}
          {corners.map(([x, y], at) => (
            <button
              key={CORNERS[at]}
              type="button"
              className="stage-corner"
              data-autofocus={at === 0 || undefined}
              style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
              aria-label={texts[CORNERS[at] ?? 'topLeft']}
              aria-describedby={id}
              onKeyDown={(event) => nudge(event, at)}
              {...dragging(at)}
            />
          ))}
        </Stage>
        <p id={id} hidden>
          {texts.placeKeys}
        </p>
      </div>
      <div className="stack">
        <label className="placer-range">
          {awning ? texts.extended : texts.lowered}
          <input
            type="range"
            step={5}
            value={lowered}
            onChange={(event) => onChange(changed({ lowered: Number(event.currentTarget.value) }))}
          />
        </label>
        {products.length > 1 && (
          <Field label={texts.windowProduct}>
            {(control) => (
              <select
                className="input"
                value={line ?? ''}
                onChange={(event) => onChange(changed({ line: event.currentTarget.value || undefined }))}
                {...control}
              >
                {products.map((one) => (
                  <option key={one.line ?? ''} value={one.line ?? ''}>
                    {one.title}
                  </option>
                ))}
              </select>
            )}
          </Field>
        )}
        <div className="row">
          {kept.length > 1 &&
            kept.map((_, at) => (
              <Button
                key={nameOf(at)}
                small
                aria-pressed={at === selected}
                aria-describedby={id}
                onClick={() => setChosen(at)}
                onKeyDown={(event) => at === selected && nudge(event)}
              >
                {nameOf(at)}
              </Button>
            ))}
          {kept.length < MAX_PLACEMENTS && (
            <Button small icon={Plus} onClick={add}>
              {texts.addWindow}
            </Button>
          )}
          {kept.length > 1 && (
            <Button
              small
              variant="ghost"
              icon={X}
              label={texts.removeWindow}
              onClick={() => onChange(kept.filter((_, at) => at !== selected))}
            />
          )}
        </div>
      </div>
    </div>
  );
}
