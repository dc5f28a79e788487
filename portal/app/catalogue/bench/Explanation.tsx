import type { ReactElement, ReactNode } from 'react';
import { productItem } from '../../../../shared/api/catalogue/admin.ts';
import type { CompiledProduct } from '../../../../shared/catalogue/compile-product.ts';
import { formulaInWords } from '../../../../shared/catalogue/formula-words.ts';
import type { CutMaterial } from '../../../../shared/catalogue/materials.ts';
import type { Price, PriceLine } from '../../../../shared/pricing/catalogue.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';
import { Money } from '../../../../widget/ui/Money.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { type Fact, Facts } from '../../kit/Facts.tsx';
import { itemLink } from '../links.ts';
import './bench.css';
import { originsOf, type Priced } from './origins.ts';
import { texts } from './texts.ts';

function Line({ priced, line }: { priced: Priced; line: Partial<PriceLine> }): ReactElement {
  const { label, cents, net, formula, from } = line;
  const origins = originsOf(priced, from);
  const [own = []] = from ?? [];
  // A formula that is one cell only repeats the amount.
  const sum = formula && !/^-?[\d.]+$/.test(formula) && formulaInWords(formula);
  return (
    <li>
      <span>
        {own[0] === 'lists' ? label : <a href={itemLink(productItem(priced.product.slug), own)}>{label}</a>}
        {net && <small className="muted"> {texts.net}</small>}
      </span>
      {cents === undefined ? <span>{texts.onRequest}</span> : <Money cents={cents} />}
      {sum && <small className="bench-formula">{sum}</small>}
      {origins.map(({ sheet, cell }) => (
        <small key={sheet?.title + cell} className="muted">
          {sheet && (
            <>
              <a href={sheet.href}>{sheet.title}</a>:{' '}
            </>
          )}
          {cell}
        </small>
      ))}
      {!sum && origins.length === 0 && cents !== undefined && <small className="muted">{texts.fixed}</small>}
    </li>
  );
}

export function cutOf({ label, part, quantity, length_mm, width_mm, colour_title }: CutMaterial): Fact {
  const size = [length_mm, width_mm].flatMap((mm) => (mm === null ? [] : formulaInWords(`${mm}`))).join(' × ');
  const amount = [quantity !== null && texts.pieces(quantity), size && `${size} mm`].filter(Boolean).join(', ');
  return [[label, part, colour_title].filter(Boolean).join(' · '), amount || '–'];
}

/** Every cent of a finished product, and all else that follows from its answers. */
export function Explanation({
  compiled,
  price,
  children,
  ...priced
}: Priced & { compiled: CompiledProduct; price: Price; children: ReactNode }): ReactElement {
  const { product, answers } = priced;
  const worked = compiled.values(answers);
  const days = compiled.leadDays(answers);
  const facts = (product.values ?? []).map(({ code, title = code, unit = '' }): Fact => {
    const value = worked[code] ?? null;
    return [
      title,
      value === null ? texts.noValue : `${typeof value === 'number' ? formatNumber(value) : value} ${unit}`,
    ];
  });
  const materials = compiled.materials(answers);
  const lines = [...price.lines, ...(price.on_request ? price.requests : [])];
  return (
    <>
      <ul className="bench-lines plain-list" aria-label={texts.lines}>
        {lines.map((line) => (
          <Line key={`${line.from?.[0]} ${line.label}`} priced={priced} line={line} />
        ))}
      </ul>
      {children}
      {compiled.advice(answers).map((text) => (
        <Notice key={text} tone="warning">
          {text}
        </Notice>
      ))}
      {days !== null && <Facts facts={[[texts.leadTime, texts.days(days)]]} />}
      {facts.length > 0 && (
        <section>
          <h3>{texts.values}</h3>
          <Facts facts={facts} />
        </section>
      )}
      {materials.length > 0 && (
        <section>
          <h3>{texts.materials}</h3>
          <Facts facts={materials.map(cutOf)} />
        </section>
      )}
    </>
  );
}
