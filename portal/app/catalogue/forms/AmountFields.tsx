import { type ReactElement, useState } from 'react';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import {
  type Amount,
  centsOf,
  measuresOf,
  readAmount,
  writeAmount,
} from '../../../../shared/catalogue/forms/amount.ts';
import { isLookup } from '../../../../shared/catalogue/forms/lookups.ts';
import { BLANK, findTerm, isNumber } from '../../../../shared/catalogue/forms/terms.ts';
import { ON_REQUEST } from '../../../../shared/engine/link/cells.ts';
import { Checkbox } from '../../../../widget/ui/Field.tsx';
import { AmountField } from '../../kit/AmountField.tsx';
import { blankRates, kindOfRate, type RateKind, rateTerms } from './amount-kinds.ts';
import { CalculationField } from './CalculationField.tsx';
import { useEditing, useTerms } from './editing.ts';
import { type Choice, Choose, termChoices, useValue } from './fields.tsx';
import { LookupFields } from './LookupFields.tsx';
import { NumberField } from './OperandField.tsx';
import { texts } from './texts.ts';

const words = texts.amount;

/** An amount as price books give it. With `optional` it is an option's surcharge, which may be absent or on request. */
export function AmountFields({ path, optional }: { path: Path; optional?: boolean }): ReactElement {
  const { written, set } = useEditing();
  const terms = useTerms();
  const { value = '', error } = useValue<string>(path);
  const stored = readAmount(written, terms, value);
  const requested = !!optional && ON_REQUEST.test(value);
  const [calculated, setCalculated] = useState(!stored && !requested);
  const amount = calculated ? null : stored;
  // The key says what kind of rule this is, so it stays.
  const write = (source: string): void =>
    set(path, optional && (!source || source === BLANK) ? undefined : source || BLANK);
  const change = (changes: Partial<Amount>): void => write(writeAmount({ rate: BLANK, ...stored, ...changes }));

  const rates = blankRates(terms);
  const kind = requested ? 'request' : amount ? kindOfRate(written, terms, amount.rate) : 'calculation';
  const kinds = Object.entries(words.rates).filter(
    ([key]) => key === kind || key === 'calculation' || (key === 'request' ? optional : rates[key as RateKind]),
  );
  function choose(to: string): void {
    setCalculated(to === 'calculation');
    if (to === 'request') write(words.onRequest);
    else if (to !== 'calculation') change({ rate: rates[to as RateKind] });
    else if (requested) write('');
  }

  const measures = measuresOf(terms);
  const measure = measures.find(({ source }) => source === amount?.per);
  const totals = terms.filter((term) => term.kind === 'total');
  const { rate = BLANK, least, short, until } = amount ?? {};
  const atRate = isNumber(rate) && (rate === BLANK || !value.includes(BLANK));
  return (
    <>
      <div className="fields">
        <Choose label={optional ? words.surcharge : words.kind} choices={kinds} value={kind} onValue={choose} />
        {kind === 'fixed' && (
          <AmountField
            label={words.amount}
            hint={words.amountHint}
            negative
            optional={optional}
            error={atRate && error}
            value={centsOf(rate)}
            onValue={(cents) => change({ rate: cents === null ? BLANK : String(cents / 100) })}
          />
        )}
        {kind === 'column' && (
          <Choose
            label={words.column}
            choices={termChoices(rateTerms(terms))}
            value={rate}
            onValue={(to) => change({ rate: to })}
          />
        )}
      </div>
      {isLookup(rate) && (
        <LookupFields terms={terms} heading={words.heading} value={rate} onValue={(to) => change({ rate: to })} />
      )}
      {amount && (value || !optional) && (
        <div className="fields">
          <Choose
            label={words.per}
            empty={totals.length > 0 ? words.once : words.piece}
            choices={measures.map(({ source, title }): Choice => [source, title])}
            value={amount.per}
            onValue={(per) => change({ per, least: undefined, short: undefined })}
          />
          {measure && (
            <NumberField
              label={words.least}
              optional={!short}
              unit={measure.unit}
              value={least ?? BLANK}
              onValue={(to) => change({ least: to === BLANK && !short ? undefined : to })}
            />
          )}
        </div>
      )}
      {amount && totals.length > 0 && (
        <>
          {least && <Checkbox label={words.short} checked={!!short} onValue={(on) => change({ short: on })} />}
          <div className="fields">
            <Choose
              label={words.until}
              empty={words.never}
              choices={termChoices(totals)}
              value={until?.total}
              onValue={(total) => change({ until: total ? { total, limit: until?.limit ?? BLANK } : undefined })}
            />
            {until && (
              <NumberField
                label={words.limit}
                unit={findTerm(terms, until.total)?.unit}
                value={until.limit}
                onValue={(limit) => change({ until: { ...until, limit } })}
              />
            )}
          </div>
        </>
      )}
      {amount && error && !atRate && <p className="field-error">{error}</p>}
      {kind === 'calculation' && (
        <CalculationField label={words.euros} error={error} value={value === BLANK ? '' : value} onValue={write} />
      )}
    </>
  );
}
