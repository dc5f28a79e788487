import { type Answers, optionsOf, type ProductRules } from '../engine/product.ts';
import type { Drawing, DrawingSettings, StepSource, Trait } from './types.ts';

/** Without a `drawing` key, the first two sizes make a plain rectangle. */
function plain(product: ProductRules): DrawingSettings {
  const sizes = product.features.filter(({ unit, code }) => unit === 'mm' || /^(breedte|hoogte|uitval)$/i.test(code));
  const [width, height] = sizes.map(({ code }) => code);
  return { kind: 'plain', width, height };
}

/** What to draw for these answers, however few. `ralHex` gives the colour of a RAL number such as `7016`. */
export function describeDrawing(
  product: ProductRules,
  answers: Answers,
  ralHex?: (code: string) => string | undefined,
): Drawing {
  const settings = product.drawing ?? plain(product);
  const answered = (source: StepSource = []): string =>
    (typeof source === 'string' ? [source] : source).find((code) => Object.hasOwn(answers, code)) ?? '';
  const size = (source?: StepSource): number | undefined => Number(answers[answered(source)]) || undefined;
  const colour = (source: StepSource): string | undefined => {
    const chosen = answered(source);
    const step = product.features.find(({ code }) => code === chosen);
    if (!step) return undefined;
    const answer = `${answers[step.code]}`;
    const option = optionsOf(product, step).find(({ code }) => code === answer);
    // A RAL pick ends in its number, and standard colours often have theirs as a code.
    return option?.hex ?? ralHex?.(answer.slice(answer.lastIndexOf(':') + 1));
  };
  const sections = settings.sections?.flatMap((code) => size(code) ?? []) ?? [];
  const coupled = sections.length > 1;

  return {
    format: 1,
    kind: settings.kind,
    width: coupled ? sections.reduce((sum, width) => sum + width) : (size(settings.width) ?? sections[0]),
    ...(coupled && { sections }),
    height: size(settings.height),
    box: size(settings.box),
    valance: size(settings.valance),
    colours: Object.fromEntries(Object.entries(settings.colours ?? {}).map(([role, source]) => [role, colour(source)])),
    traits: Object.entries(settings.traits ?? {})
      .filter(([, { step, options }]) => options.includes(`${answers[step]}`))
      .map(([trait]) => trait as Trait),
    viewpoint: settings.viewpoint,
  };
}
