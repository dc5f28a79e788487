import { parseArgs } from 'node:util';
import { compileProduct } from '../../../../shared/catalogue/compile-product.ts';
import type { Configuration, Engine } from '../../../../shared/engine/configuration.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { splitRal, standardColour } from '../../../../shared/engine/ral.ts';
import type { Price } from '../../../../shared/pricing/catalogue.ts';
import { loadCatalogue } from '../../catalogue/load.ts';
import type { LoadedCatalogue } from '../../catalogue/read-folder.ts';
import { printJson, productNamed, readAnswers, refused } from './answers.ts';

export async function run(args: string[]): Promise<number> {
  const { positionals, values } = parseArgs({
    args,
    allowPositionals: true,
    options: { formulas: { type: 'boolean' } },
  });
  const [dir, slug, ...pairs] = positionals;
  if (!dir || !slug || pairs.some((pair) => pair.indexOf('=') < 1)) {
    console.error('Usage: lamel configure DIR SLUG [code=answer …] [--formulas]');
    return 2;
  }
  // This is how one finds out why a case differs.
  return printJson(async () => configure(await loadCatalogue(dir, { cases: 'unread' }), slug, pairs, values.formulas));
}

function configure({ catalogue, locate }: LoadedCatalogue, slug: string, pairs: string[], formulas?: boolean): object {
  const compiled = compileProduct(productNamed(catalogue, slug), catalogue, locate);
  const { engine, product } = compiled;
  const given = readAnswers(
    product,
    pairs.map((pair) => [pair.slice(0, pair.indexOf('=')), pair.slice(pair.indexOf('=') + 1)]),
  );
  const { answers, cleared, next, steps, advice } = engine.resolve(given);

  const open = steps.findIndex(({ status }) => status === 'open');
  const reached = new Set(steps.slice(0, open < 0 ? undefined : open + 1).map(({ step }) => step.code));
  const refusal = cleared.find(({ code }) => reached.has(code));
  if (refusal) throw refused(refusal, given);
  const colours = standardColours(engine, answers);
  if (next)
    return { finished: false, answers, next: describeNext(next), ...(advice.length > 0 && { advice }), ...colours };

  const verdict = engine.check(answers);
  if (!verdict.ok) throw refused(verdict.refusal, given);
  return {
    finished: true,
    answers,
    price: describePrice(compiled.price(answers, { formulas })),
    values: compiled.values(answers),
    advice: compiled.advice(answers),
    lead_days: compiled.leadDays(answers),
    materials: compiled.materials(answers).map(({ colour_title: _, ...material }) => material),
    ...colours,
  };
}

/** Per step with a RAL number that one of its options already is: that option. */
function standardColours(engine: Engine, answers: Answers): { standard_colours?: Answers } {
  const found = Object.entries(answers).flatMap(([code, answer]) => {
    const [, ral] = splitRal(`${answer}`);
    const offer = ral ? engine.offer(answers, code) : null;
    const option = offer?.kind === 'choice' && standardColour(offer.options, ral);
    return option ? [[code, option.code]] : [];
  });
  return found.length > 0 ? { standard_colours: Object.fromEntries(found) } : {};
}

function describePrice({ list_cents, on_request, lines }: Price): object {
  if (on_request) return { list_cents, on_request };
  return { list_cents, lines: lines.map(({ label, cents, source, formula }) => ({ label, cents, source, formula })) };
}

function describeNext({ step: { code }, offer }: NonNullable<Configuration['next']>): object {
  if (offer.kind === 'text') return { code, text: true };
  if (offer.kind === 'number') return { code, min: offer.min, max: offer.max };
  return {
    code,
    options: offer.options.map(({ option, enabled, reason }) => ({ code: option.code, enabled, reason })),
  };
}
