import { parseArgs } from 'node:util';
import type { Configuration, Refusal } from '../../../../shared/engine/configuration.ts';
import { createEngine } from '../../../../shared/engine/engine.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { refusalText } from '../../../../shared/engine/texts.ts';
import type { Catalogue, Product } from '../../../../shared/pricing/catalogue.ts';
import { createPricer, PriceError } from '../../../../shared/pricing/price.ts';
import { toPublicProduct } from '../../../../shared/pricing/public-product.ts';
import { quoted } from '../../../../shared/text/cause.ts';
import { CatalogueError, loadCatalogue } from '../../catalogue/load.ts';

/** These look like steps and are fields of a line. */
const LINE_FIELDS = /^(referentie|aantal)$/i;

class Refused extends Error {}

export async function run(args: string[]): Promise<number> {
  const [dir, slug, ...pairs] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!dir || !slug || pairs.some((pair) => pair.indexOf('=') < 1)) {
    console.error('Usage: lamel configure DIR SLUG [code=answer …]');
    return 2;
  }
  try {
    const { catalogue } = await loadCatalogue(dir);
    console.log(JSON.stringify(configure(catalogue, slug, pairs)));
    return 0;
  } catch (error) {
    if (!(error instanceof CatalogueError || error instanceof PriceError || error instanceof Refused)) throw error;
    console.error(error.message);
    return 1;
  }
}

function configure({ products, grids }: Catalogue, slug: string, pairs: string[]): object {
  const product = products.find((candidate) => candidate.slug === slug);
  if (!product) {
    throw new Refused(`There is no product ${quoted(slug)}; there is ${products.map((one) => one.slug).join(', ')}`);
  }
  const engine = createEngine(toPublicProduct(product, grids));
  const given = readAnswers(product, pairs);
  const { answers, cleared, next, steps } = engine.resolve(given);

  const open = steps.findIndex(({ status }) => status === 'open');
  const reached = new Set(steps.slice(0, open < 0 ? undefined : open + 1).map(({ step }) => step.code));
  const refusal = cleared.find(({ code }) => reached.has(code));
  if (refusal) throw refused(refusal, given);
  if (next) return { finished: false, answers, next: describeNext(next) };

  const verdict = engine.check(answers);
  if (!verdict.ok) throw refused(verdict.refusal, given);
  const { list_cents, lines } = createPricer(product, grids)(verdict.answers);
  return { finished: true, answers, price: { list_cents, lines: lines.map(({ label, cents }) => ({ label, cents })) } };
}

function readAnswers({ features }: Product, pairs: string[]): Answers {
  const answers: Answers = {};
  for (const pair of pairs) {
    const code = pair.slice(0, pair.indexOf('=')).trim();
    const value = pair.slice(pair.indexOf('=') + 1).trim();
    const step = features.find((candidate) => candidate.code.toLowerCase() === code.toLowerCase());
    if (!step && LINE_FIELDS.test(code)) continue;
    if (!step)
      throw new Refused(`There is no step ${quoted(code)}; there is ${features.map((one) => one.code).join(', ')}`);
    if (step.code in answers) throw new Refused(`The step ${quoted(code)} is answered twice`);
    answers[step.code] = step.type === '1' && !step.text && /^\d+$/.test(value) ? Number(value) : value;
  }
  return answers;
}

function refused(refusal: Refusal, given: Answers): Refused {
  return new Refused(`${refusal.code}=${given[refusal.code] ?? ''}: ${refusalText(refusal)}`);
}

function describeNext({ step: { code }, offer }: NonNullable<Configuration['next']>): object {
  if (offer.kind === 'text') return { code, text: true };
  if (offer.kind === 'number') return { code, min: offer.min, max: offer.max };
  return {
    code,
    options: offer.options.map(({ option, enabled, reason }) => ({ code: option.code, enabled, reason })),
  };
}
