import { type ReactElement, useState } from 'react';
import type { Line } from '../../../../shared/api/line.ts';
import { answerLabel } from '../../../../shared/engine/summary.ts';
import { priceFollows } from '../../../../shared/offline/marks.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Checkbox, Select } from '../../../../widget/ui/Field.tsx';
import { Money } from '../../../../widget/ui/Money.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { Price } from '../../kit/Price.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import type { LineStores } from '../line-stores.ts';
import { HouseTable } from './HouseTable.tsx';
import { houseTexts, texts } from './texts.ts';
import { type HouseSheet, type HouseSource, type SheetRow, useHouse } from './useHouse.ts';
import { usePrices } from './usePrices.ts';
import './many.css';

interface HouseDialogProps extends HouseSource {
  stores: LineStores;
  onClose(): void;
  /** Every row has been added. */
  onDone(): void;
}

/** The pre-selected answers that some row worked out differently, each of which can be held for all rows instead. */
function Pins({ sheet }: { sheet: HouseSheet }): ReactElement | null {
  const { house, rows, pinned } = sheet;
  const { product } = house.engine;
  const varied = new Set(rows.flatMap(({ read }) => (read?.line ? read.differences : [])));
  const steps = product.features.filter(
    (step) => house.defaults.includes(step.code) && (varied.has(step) || pinned.includes(step.code)),
  );
  if (steps.length === 0) return null;
  return (
    <fieldset className="row small house-pins" aria-label={houseTexts.keep}>
      <span className="muted">{houseTexts.keep}</span>
      {steps.map((step) => (
        <Checkbox
          key={step.code}
          label={`${step.title} ${answerLabel(product, step, house.base[step.code] ?? '')}`}
          checked={pinned.includes(step.code)}
          onValue={(on) => sheet.pin(step.code, on)}
        />
      ))}
    </fieldset>
  );
}

export function HouseDialog({ stores, onClose, onDone, ...source }: HouseDialogProps): ReactElement {
  const { cart } = stores;
  const { slug: product, title } = source.engine.product;
  const sheet = useHouse(source, stores.referenceRequired ?? false);
  const [added, setAdded] = useState(0);
  const filled = sheet.rows.filter(({ read }) => read);
  const drafts = filled.flatMap(({ id, read }) => (read?.line ? [{ ...read.line, id, product }] : []));
  const prices = usePrices(drafts);
  const priced = ({ read }: SheetRow): Line | undefined => read?.line && prices.of({ ...read.line, product });
  const pricing = drafts.some((draft) => !prices.of(draft));
  const ready = drafts.flatMap((draft) => {
    const line = prices.of(draft);
    return line?.makeable ? [{ ...draft, expected_cents: cart.unitCents(line) }] : [];
  });
  const total = ready.reduce((sum, { expected_cents, quantity }) => sum + (expected_cents ?? 0) * quantity, 0);
  const refused = filled.filter((row) => row.read?.problem || priced(row)?.makeable === false).length;
  const canAdd = !pricing && ready.length > 0;

  const add = useAction(
    async () => {
      // The draft must have the rows' ids before the cart does.
      sheet.keep();
      await cart.add(ready);
      if (refused > 0) {
        sheet.removeRows(ready.map(({ id }) => id));
        setAdded(ready.length);
        return;
      }
      sheet.reset();
      toast.success(houseTexts.added(ready.length));
      onDone();
    },
    (error) => {
      toast.error(error);
      // A price may have changed, and the user confirms the new one.
      prices.reload();
    },
  );

  const footer = (
    <>
      <p className="many-status" aria-live="polite">
        {houseTexts.total(cart.vatIncluded)}{' '}
        <strong>
          {pricing ? (
            <Money cents={null} />
          ) : (
            <Price
              cents={ready.some(({ expected_cents }) => expected_cents === null) ? null : total}
              of={filled.map(priced).find(priceFollows)}
            />
          )}
        </strong>
        {refused > 0 && <span className="house-reason small"> · {texts.needsAttention(refused)}</span>}
      </p>
      <Button onClick={onClose}>{houseTexts.close}</Button>
      <Button variant="primary" busy={add.busy} disabled={!canAdd} onClick={() => add.run()}>
        {houseTexts.add(filled.length - refused)}
      </Button>
    </>
  );
  return (
    <Dialog title={`${houseTexts.title}: ${title}`} className="house-dialog" onClose={onClose} footer={footer}>
      <fieldset
        className="stack"
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && canAdd && add.run()}
      >
        <p className="muted">{houseTexts.intro}</p>
        {sheet.earlier > 0 && (
          <Notice tone="warning">
            <div className="stack">
              <p>{houseTexts.earlier(sheet.earlier)}</p>
              <div className="row">
                <Button small onClick={() => sheet.settleEarlier(true)}>
                  {houseTexts.keepEarlier}
                </Button>
                <Button small variant="ghost" onClick={() => sheet.settleEarlier(false)}>
                  {houseTexts.dropEarlier}
                </Button>
              </div>
            </div>
          </Notice>
        )}
        {added > 0 && <Notice tone="success">{houseTexts.addedSome(added)}</Notice>}
        {sheet.warning && <Notice tone="warning">{sheet.warning}</Notice>}
        {prices.error !== undefined && <Failure error={prices.error} retry={prices.reload} />}
        <HouseTable sheet={sheet} priced={priced} unitCents={cart.unitCents} />
        <Pins sheet={sheet} />
        <div className="row row-between">
          <Select label={houseTexts.addColumn} hideLabel value="" onValue={sheet.addColumn}>
            <option value="">{houseTexts.addColumn}</option>
            {sheet.spare.map(({ code, title }) => (
              <option key={code} value={code}>
                {title}
              </option>
            ))}
          </Select>
          <Button
            variant="ghost"
            onClick={async () => (await confirm({ text: houseTexts.clearQuestion, danger: true })) && sheet.reset()}
          >
            {houseTexts.clear}
          </Button>
        </div>
      </fieldset>
    </Dialog>
  );
}
