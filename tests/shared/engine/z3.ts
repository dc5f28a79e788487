import { init, killThreads } from 'z3-solver';
import type { Configuration } from '../../../shared/engine/configuration.ts';
import { MAX_NUMBER } from '../../../shared/engine/limits.ts';
import { toSmt } from './smt.ts';

type Claim = [term: string, possible: boolean];

export async function startZ3() {
  const { Z3, em } = await init();

  /** One incremental solver that holds a product as it is written, and keeps what it learns. */
  function load(product) {
    const smt = toSmt(product);
    const context = Z3.mk_context(Z3.mk_config());
    const run = (script: string) => {
      // On this thread: the package's own call would add a trip to a worker to z3's time.
      const output: string = em.ccall('Z3_eval_smtlib2_string', 'string', ['number', 'string'], [context, script]);
      if (/error|unknown/.test(output)) throw new Error(`z3: ${output}`);
      return output;
    };
    run(`(set-option :rlimit 50000000)${smt.script}`);
    /** Per term: whether some makeable product meets it. */
    const possible = (terms: string[]): boolean[] => {
      const output = run(terms.map((term) => `(check-sat-assuming (${term}))`).join(''));
      return (output.match(/\w+/g) ?? []).map((word) => word === 'sat');
    };
    const verify = (claims: Claim[]) => {
      const truths = possible(claims.map(([term]) => term));
      const wrong = claims.find(([, claimed], at) => claimed !== truths[at]);
      if (wrong) throw new Error(`z3 denies that ${wrong[0]} is ${wrong[1] ? 'possible' : 'impossible'}.`);
    };
    const claimsOf = ({ step: { code }, offer }: Configuration['next']): Claim[] => {
      if (offer.kind === 'text') return [[smt.applies(code), true]];
      if (offer.kind === 'choice')
        return offer.options.map(({ option, enabled }) => [smt.is(code, option.code), enabled]);
      return [
        [smt.between(code, 0, offer.min - 1), false],
        [smt.is(code, offer.min), true],
        [smt.is(code, offer.max), true],
        [smt.between(code, offer.max + 1, MAX_NUMBER), false],
      ];
    };

    /**
     * Gives z3 the answer that led from one configuration to the next, and throws unless it agrees with the outcome:
     * the steps that were passed over had no other value, and the open step offers exactly what can be finished.
     */
    const follow = (before: Configuration | undefined, { steps, next }: Configuration) => {
      for (const { step, status, answer } of steps.slice(before?.steps.findIndex((one) => one.status === 'open'))) {
        if (status === 'open') return verify(claimsOf(next));
        const fact = status === 'skipped' ? `(not ${smt.applies(step.code)})` : smt.is(step.code, answer);
        if (status !== 'answered') verify([[`(not ${fact})`, false]]);
        run(`(assert ${fact})`);
      }
    };
    return { ...smt, run, possible, verify, follow };
  }

  return { load, stop: () => killThreads(em) };
}
