import { LINE_FIELDS } from '../../../../shared/catalogue/cases/answers.ts';
import type { Refusal } from '../../../../shared/engine/configuration.ts';
import type { Answer, Answers } from '../../../../shared/engine/product.ts';
import { refusalText } from '../../../../shared/engine/texts.ts';
import type { Catalogue, Product } from '../../../../shared/pricing/catalogue.ts';
import { PriceError } from '../../../../shared/pricing/price.ts';
import { quoted } from '../../../../shared/text/cause.ts';
import { CatalogueError } from '../../catalogue/load.ts';

export class Refused extends Error {}

/** Prints the JSON that `work` gives, or why there is none, and gives the exit code. */
export async function printJson(work: () => Promise<object>): Promise<number> {
  try {
    console.log(JSON.stringify(await work()));
    return 0;
  } catch (error) {
    if (!(error instanceof CatalogueError || error instanceof PriceError || error instanceof Refused)) throw error;
    console.error(error.message);
    return 1;
  }
}

export function productNamed({ products }: Catalogue, slug: string): Product {
  const product = products.find((candidate) => candidate.slug === slug);
  if (product) return product;
  throw new Refused(`There is no product ${quoted(slug)}; there is ${products.map((one) => one.slug).join(', ')}`);
}

/** Answers under their steps' codes in any letter case, with a number or a code as either text or a number. */
export function readAnswers({ features }: Product, pairs: [code: string, answer: Answer][]): Answers {
  const answers: Answers = {};
  for (const [code, answer] of pairs) {
    const value = `${answer}`.trim();
    const step = features.find((candidate) => candidate.code.toLowerCase() === code.trim().toLowerCase());
    if (!step && LINE_FIELDS.test(code.trim())) continue;
    if (!step)
      throw new Refused(`There is no step ${quoted(code)}; there is ${features.map((one) => one.code).join(', ')}`);
    if (step.code in answers) throw new Refused(`The step ${quoted(code)} is answered twice`);
    answers[step.code] = step.type === '1' && !step.text && /^\d+$/.test(value) ? Number(value) : value;
  }
  return answers;
}

export function refused(refusal: Refusal, given: Answers): Refused {
  return new Refused(`${refusal.code}=${given[refusal.code] ?? ''}: ${refusalText(refusal)}`);
}
