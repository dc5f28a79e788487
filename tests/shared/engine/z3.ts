import { init, killThreads } from 'z3-solver';
import type { PublicProduct } from '../../../shared/engine/product.ts';
import { toSmt } from './smt.ts';

export async function startZ3() {
  const { Z3, em } = await init();

  /** One incremental solver that holds the product, and keeps what it learns. */
  async function load(product: PublicProduct) {
    const smt = toSmt(product);
    const context = Z3.mk_context(Z3.mk_config());
    const run = async (script: string) => {
      const output = await Z3.eval_smtlib2_string(context, script);
      if (/error|unknown/.test(output)) throw new Error(`z3: ${output}`);
      return output;
    };
    await run(smt.script);
    return {
      ...smt,
      run,
      /** Per term: whether some makeable product meets it. One call, since each call crosses to another thread. */
      async possible(terms: string[]): Promise<boolean[]> {
        const output = await run(terms.map((term) => `(check-sat-assuming (${term}))`).join(''));
        return (output.match(/\w+/g) ?? []).map((word) => word === 'sat');
      },
    };
  }

  return { load, stop: () => killThreads(em) };
}
