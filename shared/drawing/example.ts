import type { Engine, Offer } from '../engine/configuration.ts';
import type { Answer, Answers, Step } from '../engine/product.ts';
import { takesRal } from '../engine/ral.ts';
import { RAL_COLOURS } from './ral.ts';

const POPULAR_RAL = ['3005', '5003', '6005', '7022', '7035', '8014'];

/** Numbers from 0 up to 1. The mixing makes neighbouring seeds unalike. */
function randomFrom(seed: number): () => number {
  let count = 0;
  return () => {
    let bits = Math.imul(seed + 1, 0x9e3779b1) + Math.imul(++count, 0x85ebca6b);
    for (const factor of [0x7feb352d, 0x846ca68b]) bits = Math.imul(bits ^ (bits >>> 15), factor);
    return (bits >>> 0) / 2 ** 32;
  };
}

/** A believable finished configuration of any product, for demo data and tests. One seed gives one result. */
export function exampleAnswers(engine: Engine, seed: number): Answers {
  const random = randomFrom(seed);
  const pick = <T>(items: T[]): T | undefined => items[Math.floor(random() * items.length)];

  const propose = (step: Step, offer: Offer, answers: Answers): Answer | undefined => {
    if (offer.kind === 'text') return 'Voorbeeld';
    if (offer.kind === 'number') {
      const usual = offer.min + (offer.max - offer.min) * (0.15 + random() * 0.4);
      const value = offer.preselected ?? (usual > 100 ? Math.round(usual / 5) * 5 : Math.round(usual));
      const refusal = engine.refuse(answers, step.code, value);
      return refusal ? (refusal.nearest?.[0] ?? offer.min) : value;
    }
    // People give a product one colour and one kind of guide.
    const family = /^(kleur|geleider)/i.exec(step.code)?.[0];
    const master = family && Object.entries(answers).find(([code]) => code.startsWith(family))?.[1];
    if (master && !engine.refuse(answers, step.code, master)) return master;
    const offered = offer.options.filter(({ enabled }) => enabled).map(({ option }) => option);
    // A book marks its special colours itself, and those are for projects.
    const everyday = offered.filter(({ asks_ral }) => !asks_ral);
    const options = everyday.length > 0 ? everyday : offered;
    const usual = options.find(({ code }) => code === offer.preselected);
    const option = usual && random() < (options.length > 8 ? 0.3 : 0.75) ? usual : pick(options);
    if (!option || !takesRal(option)) return option?.code;
    const picks = [pick(POPULAR_RAL), ...RAL_COLOURS.map(({ code }) => code)].map((ral) => `${option.code}:${ral}`);
    return picks.find((answer) => !engine.refuse(answers, step.code, answer));
  };

  let { answers, next } = engine.resolve({});
  while (next) {
    const { step, offer } = next;
    const answer = propose(step, offer, answers);
    if (answer !== undefined) ({ answers, next } = engine.resolve({ ...answers, [step.code]: answer }));
    if (next?.step.code === step.code) throw new Error(`No example of ${engine.product.slug}: stuck at ${step.code}`);
  }
  return answers;
}
