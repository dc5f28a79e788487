import type { Path } from '../findings.ts';
import type { Step, StepOption } from '../product.ts';
import { CELLS, LOOKUP } from './causes.ts';
import { findName, readColumn } from './cells.ts';
import { type Found, LookupFault, typeOfColumns } from './link-table.ts';
import { createPack } from './pack.ts';

/** A property of a step's options as a lookup on the step. Each of `needed` must have it. */
export function linkProperty(
  step: Step,
  options: StepOption[],
  list: Path,
  name: string,
  needed: StepOption[],
  requests: boolean,
): Found {
  const names = [...new Set(options.flatMap(({ properties }) => Object.keys(properties ?? {})))];
  const keyIn = ({ properties = {} }: StepOption): string | undefined => {
    const own = Object.keys(properties);
    return own[findName(own, name)];
  };
  const keys = options.map(keyIn);
  const heading = keys.find((key) => key !== undefined);
  // The heading that a list's options stand under is what many books price by.
  const grouped = heading === undefined && /^(groep|group)$/.test(name) && options.some(({ group }) => group);
  if (heading === undefined && !grouped) throw new LookupFault(LOOKUP.unknownProperty(step.code, name, names));

  const pathOf = (at: number): Path => [
    ...list,
    at,
    ...(grouped ? ['group'] : ['properties', keys[at] ?? heading ?? '']),
  ];
  const written = options.map(({ group, properties }, at) => {
    const key = keys[at];
    return (grouped ? group : key === undefined ? key : properties?.[key]) ?? '';
  });
  const required = new Set(needed);
  const lacking = options.flatMap((option, at) => (written[at] === '' && required.has(option) ? { option, at } : []));
  if (lacking[0]) {
    throw new LookupFault(
      LOOKUP.lacksProperty(lacking[0].option.code, step.code, name, lacking.length - 1),
      lacking.slice(0, 20).map(({ option, at }) => [pathOf(at), CELLS.lacksProperty(option.code, name)]),
    );
  }

  const column = readColumn(written, requests);
  const kind = typeOfColumns([[column, (at) => [pathOf(at), `${written[at]}`]]]);
  const pack = createPack();
  const leaves = [
    pack.leaf(kind.type === 'text' ? 'NVT' : 0),
    ...column.cells.map((cell, at) => pack.leaf(cell, pathOf(at))),
  ];
  const axis = ['NVT', ...options.map(({ code }) => code)];
  return { ...kind, table: pack.finish(pack.branch(0, leaves), [axis], [[...list, heading].join('/')]) };
}
