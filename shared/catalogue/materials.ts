import type { CutMaterial } from '../api/workshop/materials.ts';
import { holds, plainValue, readersFor } from '../engine/exact.ts';
import type { Expression } from '../engine/expression.ts';
import { createScope } from '../engine/link/scope.ts';
import type { Answer, Answers, Step } from '../engine/product.ts';
import { answerLabel } from '../engine/summary.ts';
import { type BookProduct, partIndex } from '../pricing/book.ts';
import type { Book, Material } from '../pricing/catalogue.ts';

export type { CutMaterial };

/** In a material's label, `{kast}` stands for the answer to that step. */
export const STEP_IN_LABEL = /\{([^{}]+)\}/g;

/** Compiles the materials of a checked product: its own, and then the parts in its price rules. A quantity of 0 gives no row. */
export function createMaterials(product: BookProduct, book: Book): (answers: Answers) => CutMaterial[] {
  const { link } = createScope(product);
  const stepNamed = (name?: string): Step | undefined =>
    product.features.find(({ code }) => code.toLowerCase() === name?.toLowerCase());
  const parts = product.price.flatMap((rule): Material[] => ('part' in rule ? [{ quantity: '1', ...rule }] : []));
  const materials = [...(product.materials ?? []), ...parts].map(
    ({ label, part, when, quantity, length, width, colour }) => ({
      label,
      part: (part && book.parts?.[partIndex(book, part)]?.code) ?? null,
      when: when && link(when, 'condition', { ral: true }),
      numbers: [quantity, length, width].map((source) => (source ? link(source, 'number', { ral: true }) : undefined)),
      step: stepNamed(colour),
    }),
  );
  const readerOf = readersFor(product.features);
  return (answers) => {
    const read = readerOf(answers);
    const measured = (tree?: Expression): number | null => {
      const value = tree ? plainValue(tree, read) : null;
      return value === null ? null : Math.round(Number(value) * 1e6) / 1e6;
    };
    const answered = (whole: string, name: string): string => {
      const step = stepNamed(name);
      if (!step) return whole;
      return Object.hasOwn(answers, step.code) ? answerLabel(product, step, answers[step.code] as Answer) : '';
    };
    return materials.flatMap(({ label, part, when, numbers, step }) => {
      if (when && !holds(when, read)) return [];
      const [quantity = null, length_mm = null, width_mm = null] = numbers.map(measured);
      const answer = step && Object.hasOwn(answers, step.code) ? answers[step.code] : undefined;
      const [colour, colour_title] =
        step && answer !== undefined ? [`${answer}`, answerLabel(product, step, answer)] : [null, null];
      const named = label.replace(STEP_IN_LABEL, answered).trim();
      return quantity === 0 ? [] : { label: named, part, quantity, length_mm, width_mm, colour, colour_title };
    });
  };
}
