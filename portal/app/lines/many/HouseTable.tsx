import { Trash2, X } from 'lucide';
import { type KeyboardEvent, memo, type ReactElement, type RefObject, useId, useRef } from 'react';
import type { Line } from '../../../../shared/api/line.ts';
import { optionsOf, type Step } from '../../../../shared/engine/product.ts';
import { answerLabel, optionLabel } from '../../../../shared/engine/summary.ts';
import { MOUNTING, QUANTITY } from '../../../../shared/stores/field-steps.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { classes } from '../../../../widget/ui/classes.ts';
import { LinePrice } from '../../kit/Price.tsx';
import type { Column } from './house.ts';
import { houseTexts, texts } from './texts.ts';
import type { HouseSheet, SheetRow } from './useHouse.ts';

interface HouseTableProps {
  sheet: HouseSheet;
  /** The server's line for a row, once it is there. */
  priced(row: SheetRow): Line | undefined;
  unitCents(line: Line): number | null;
}

const isNumber = ({ code, step }: Column): boolean => code === QUANTITY || (step?.type === '1' && !step.text);

/** Enter starts the next row, and the arrows stay in the column, as in a spreadsheet. */
function move(event: KeyboardEvent<HTMLInputElement>, column: number): void {
  const { key, ctrlKey, metaKey, currentTarget: input } = event;
  const arrow = !input.list && (key === 'ArrowDown' || key === 'ArrowUp');
  if (!arrow && (key !== 'Enter' || ctrlKey || metaKey)) return;
  event.preventDefault();
  const row = input.closest('tbody');
  const next = key === 'ArrowUp' ? row?.previousElementSibling : row?.nextElementSibling;
  const target = next?.querySelectorAll('input')[arrow ? column : 0];
  target?.focus();
  target?.select();
}

interface RowProps extends Pick<HouseTableProps, 'unitCents'> {
  /** The latest sheet. It changes with every key, and only the row that is typed in should render again. */
  latest: RefObject<HouseSheet>;
  /** Changes with the columns. */
  layout: string;
  row: SheetRow;
  line: Line | undefined;
  place: number;
  last: boolean;
  lists: string;
}

const Row = memo(function Row({ latest, row, line, place, last, lists, unitCents }: RowProps): ReactElement {
  const { columns, house, spare } = latest.current;
  const { cells, read } = row;
  const noteId = useId();
  const reason = read?.problem?.reason ?? (line && !line.makeable ? line.notice : null);
  const helps = spare.find(({ code }) => code === read?.problem?.code);
  const answers = read?.line?.answers;
  const label = (step: Step): string => {
    const answer = step.code === MOUNTING ? house.fields.mounting : (answers ?? house.base)[step.code];
    return answer === undefined || answer === null ? '' : answerLabel(house.engine.product, step, answer);
  };
  const differences = read?.line ? read.differences : [];

  return (
    <tbody className="house-row">
      <tr>
        <th scope="row">{place + 1}</th>
        {columns.map((column, index) => {
          const { code, title, step, removable } = column;
          const wrong = code === read?.problem?.code;
          return (
            <td key={code} className={isNumber(column) ? 'house-number' : 'house-text'} data-title={title}>
              <input
                className="input"
                aria-label={houseTexts.cell(title, place + 1)}
                aria-invalid={wrong}
                aria-describedby={wrong ? noteId : undefined}
                inputMode={isNumber(column) ? 'numeric' : undefined}
                list={step?.type === '2' ? lists + code : undefined}
                autoComplete="off"
                data-autofocus={wrong || (index === 0 && last) || undefined}
                placeholder={read ? (code === QUANTITY ? '1' : step && removable ? label(step) : '') : ''}
                value={cells[code] ?? ''}
                onChange={(event) => latest.current.type(place, code, event.currentTarget.value)}
                onPaste={(event) =>
                  latest.current.paste(place, code, event.clipboardData.getData('text')) && event.preventDefault()
                }
                onKeyDown={(event) => move(event, index)}
              />
            </td>
          );
        })}
        <td className="house-price">{read && <LinePrice line={line} cents={line && unitCents(line)} />}</td>
        <td className="house-end">
          {read && (
            <Button
              variant="ghost"
              small
              icon={Trash2}
              label={houseTexts.removeRow(place + 1)}
              onClick={() => latest.current.removeRows([row.id])}
            />
          )}
        </td>
      </tr>
      {(reason || differences.length > 0) && (
        <tr>
          <td />
          <td colSpan={columns.length + 2}>
            <div className="row small house-note">
              {reason ? (
                <span id={noteId} className="house-reason">
                  {reason}
                </span>
              ) : (
                <span className="muted">{houseTexts.workedOut}</span>
              )}
              {helps && (
                <Button variant="link" small onClick={() => latest.current.addColumn(helps.code)}>
                  {houseTexts.addColumnFor(helps.title)}
                </Button>
              )}
              {!reason && differences.map((step) => <Badge key={step.code}>{`${step.title}: ${label(step)}`}</Badge>)}
            </div>
          </td>
        </tr>
      )}
    </tbody>
  );
});

export function HouseTable({ sheet, priced, unitCents }: HouseTableProps): ReactElement {
  const { columns, rows, house, removeColumn } = sheet;
  const latest = useRef(sheet);
  latest.current = sheet;
  const shared = { latest, unitCents, lists: useId(), layout: columns.map(({ code }) => code).join() };
  return (
    <div className="house-box">
      <table className="house" aria-label={houseTexts.title}>
        <thead>
          <tr>
            <th scope="col">
              <span className="sr-only">{houseTexts.row}</span>
            </th>
            {columns.map(({ code, title, step, removable }) => (
              <th
                key={code}
                scope="col"
                className={classes(removable && 'house-added', isNumber({ code, title, step }) && 'house-number')}
              >
                {title} {step?.unit && `(${step.unit})`}
                {removable && (
                  <Button
                    variant="ghost"
                    small
                    icon={X}
                    label={houseTexts.removeColumn(title)}
                    onClick={() => removeColumn(code)}
                  />
                )}
              </th>
            ))}
            <th scope="col" className="house-price">
              {texts.unitPrice}
            </th>
            <td />
          </tr>
        </thead>
        {rows.map((row, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row's id changes as it is typed in, and its inputs must keep the focus
          <Row key={place} {...shared} row={row} line={priced(row)} place={place} last={place === rows.length - 1} />
        ))}
      </table>
      {columns.map(
        ({ code, step }) =>
          step?.type === '2' && (
            <datalist key={code} id={shared.lists + code}>
              {optionsOf(house.engine.product, step).map((option) => (
                <option key={option.code} value={optionLabel(step, option)} />
              ))}
            </datalist>
          ),
      )}
    </div>
  );
}
