import type { CutMaterial } from '../api/workshop/materials.ts';
import type { Engine, SummaryEntry } from '../engine/configuration.ts';
import { createEngine } from '../engine/engine.ts';
import { holds, plainValue, readersFor } from '../engine/exact.ts';
import { createScope } from '../engine/link/scope.ts';
import type { Answer, Answers, PublicProduct } from '../engine/product.ts';
import { leadDays, shownValues, summarise } from '../engine/summary.ts';
import { type BookProduct, withBook } from '../pricing/book.ts';
import type { Book, Product } from '../pricing/catalogue.ts';
import { createPricer, type Pricer } from '../pricing/price.ts';
import { toPublicProduct } from '../pricing/public-product.ts';
import type { Locate } from '../pricing/sources.ts';
import { createMaterials } from './materials.ts';

/** All that can be asked of a product. The functions take the answers of the engine's verdict. */
export interface CompiledProduct {
  /** With its prices and materials, and the catalogue's lists that it names: never send it. */
  product: BookProduct;
  public: PublicProduct;
  engine: Engine;
  price: Pricer;
  /** All of them by code; null is no value. Only those with `show` may leave the manufacturer. */
  values(answers: Answers): Record<string, Answer | null>;
  summary(answers: Answers): SummaryEntry[];
  advice(answers: Answers): string[];
  /** Working days, or null when neither the product nor a chosen option states any. */
  leadDays(answers: Answers): number | null;
  materials(answers: Answers): CutMaterial[];
}

/** The product must have passed the checks. `locate` adds the cells' addresses to the sources of its prices. */
export function compileProduct(written: Product, book: Book, locate?: Locate): CompiledProduct {
  const product = withBook(written, book);
  const open = toPublicProduct(written, book);
  const { link } = createScope(product);
  const readerOf = readersFor(product.features);
  const formulas = new Map(product.values?.map(({ code, formula }) => [code, link(formula, 'value', { ral: true })]));
  const advice = (product.advice ?? []).map(({ when, text }) => ({
    text,
    when: when && link(when, 'condition', { ral: true }),
  }));
  const workOut = (answers: Answers, code: string): Answer | null => {
    const formula = formulas.get(code);
    return formula ? plainValue(formula, readerOf(answers)) : null;
  };
  return {
    product,
    public: open,
    engine: createEngine(open),
    price: createPricer(written, book, locate),
    values: (answers) => Object.fromEntries([...formulas.keys()].map((code) => [code, workOut(answers, code)])),
    summary: (answers) =>
      summarise(
        open,
        answers,
        shownValues(product, ({ code }) => workOut(answers, code)),
      ),
    advice: (answers) => advice.flatMap(({ when, text }) => (!when || holds(when, readerOf(answers)) ? text : [])),
    leadDays: (answers) => leadDays(product, answers),
    materials: createMaterials(product, book),
  };
}
