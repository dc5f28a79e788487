import { init, killThreads } from 'z3-solver';
import type { Configuration } from '../../../shared/engine/configuration.ts';
import { MAX_NUMBER } from '../../../shared/engine/limits.ts';
import type { PublicProduct } from '../../../shared/engine/product.ts';
import { toSmt } from './smt.ts';

export async function startZ3() {
  const { Z3, em } = await init();

  /** One incremental solver that holds the product, and keeps what it learns. */
  function load(product: PublicProduct) {
    const smt = toSmt(product);
    const context = Z3.mk_context(Z3.mk_config());
    const run = (script: string) => {
      // On this thread: the package's own call would add a trip to a worker to z3's time.
      const output: string = em.ccall('Z3_eval_smtlib2_string', 'string', ['number', 'string'], [context, script]);
      if (/error|unknown/.test(output)) throw new Error(`z3: ${output}`);
      return output;
    };
    run(`(set-option :rlimit 50000000)${smt.script}`);
    return {
      ...smt,
      run,
      /** Per question that an offer answers: the term, and whether the offer says that it is possible. */
      claims({ step: { code }, offer }: Configuration['next']): [term: string, possible: boolean][] {
        if (offer.kind === 'text') return [[smt.applies(code), true]];
        if (offer.kind === 'choice')
          return offer.options.map(({ option, enabled }) => [smt.is(code, option.code), enabled]);
        return [
          [smt.between(code, 0, offer.min - 1), false],
          [smt.is(code, offer.min), true],
          [smt.is(code, offer.max), true],
          [smt.between(code, offer.max + 1, MAX_NUMBER), false],
        ];
      },
      /** Per term: whether some makeable product meets it. */
      possible(terms: string[]): boolean[] {
        const output = run(terms.map((term) => `(check-sat-assuming (${term}))`).join(''));
        return (output.match(/\w+/g) ?? []).map((word) => word === 'sat');
      },
    };
  }

  return { load, stop: () => killThreads(em) };
}
