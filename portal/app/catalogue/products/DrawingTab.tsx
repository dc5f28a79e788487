import type { ReactElement } from 'react';
import { findStep } from '../../../../shared/catalogue/expressions.ts';
import type { Path } from '../../../../shared/catalogue/fault.ts';
import {
  COLOUR_ROLES,
  type DrawingKind,
  type StepSource,
  TRAITS,
  type Trait,
} from '../../../../shared/drawing/types.ts';
import { optionsOf } from '../../../../shared/engine/product.ts';
import { Card } from '../../kit/Card.tsx';
import { type Choice, Choose, sizeSteps, stepChoices, Ticks, useValue } from '../forms/fields.tsx';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';

const words = texts.drawing;

const TRAITS_OF: Record<DrawingKind, Trait[]> = {
  shutter: ['left', 'right', 'round', 'square', 'strap', 'crank', 'solar', 'remote', 'switch', 'fine', 'heavy'],
  screen: ['left', 'right', 'round', 'square', 'strap', 'crank', 'solar', 'opaque', 'zip', 'remote', 'switch'],
  awning: ['left', 'right', 'crank', 'striped', 'wavy', 'round', 'square', 'remote', 'switch'],
  cloth: ['striped', 'zip'],
  plain: [],
};

/** A step, and where that one can be skipped, the steps to fall back on. */
function SourceAt({ path, label, choices }: { path: Path; label: string; choices: Choice[] }): ReactElement {
  const { written: product } = useEditor();
  const { value = [], error, onValue } = useValue<StepSource>(path);
  const codes = [value].flat();
  const last = codes.at(-1);
  const shown = last === undefined || findStep(product, last)?.filter ? [...codes, ''] : codes;
  function choose(index: number, code: string): void {
    const next = [...new Set(shown.with(index, code))].filter(Boolean);
    onValue(next.length > 1 ? next : next[0]);
  }
  return (
    <>
      {[...shown.entries()].map(([index, code]) => (
        <Choose
          key={index}
          label={index ? words.otherwise(label) : label}
          empty={texts.none}
          choices={choices}
          error={index === 0 && error}
          value={code}
          onValue={(to) => choose(index, to)}
        />
      ))}
    </>
  );
}

function TraitFields({ trait, choices }: { trait: Trait; choices: Choice[] }): ReactElement {
  const { written: product } = useEditor();
  const { value, error, onValue } = useValue<{ step: string; options: string[] }>(['drawing', 'traits', trait]);
  const step = value && findStep(product, value.step);
  const label = words.traits[trait];
  return (
    <div className="field">
      <Choose
        label={label}
        empty={texts.none}
        choices={choices}
        error={error}
        value={value?.step}
        onValue={(code) => onValue(code ? { step: code, options: [] } : undefined)}
      />
      {value && step && (
        <Ticks
          label={words.shownWith(label)}
          hideLabel
          choices={optionsOf(product, step).map(({ code, title }) => [code, title])}
          value={value.options}
          onValue={(options) => onValue({ ...value, options })}
        />
      )}
    </div>
  );
}

/** They are drawn in the order of the steps. */
function Sections({ choices }: { choices: Choice[] }): ReactElement {
  const { onValue, ...bound } = useValue<string[]>(['drawing', 'sections']);
  const place = (code: string): number => choices.findIndex(([known]) => known === code);
  return (
    <Ticks
      label={words.sections}
      hint={words.sectionsHint}
      choices={choices}
      {...bound}
      onValue={(codes) => onValue(codes.length > 0 ? codes.toSorted((a, b) => place(a) - place(b)) : undefined)}
    />
  );
}

export function DrawingTab(): ReactElement {
  const { written: product, set } = useEditor();
  const { drawing } = product;
  const sizes = sizeSteps(product);
  const choices = stepChoices(product.features.filter(({ type }) => type === '2'));
  const traits = TRAITS.filter(
    (trait) => drawing && (TRAITS_OF[drawing.kind]?.includes(trait) || drawing.traits?.[trait]),
  );
  function choose(kind: string): void {
    set(['drawing'], kind ? { ...(drawing ?? { width: sizes[0]?.code, height: sizes[1]?.code }), kind } : undefined);
  }
  return (
    <>
      <p className="muted small">{words.intro}</p>
      <Choose
        label={words.kind}
        empty={words.automatic}
        choices={Object.entries(words.kinds)}
        value={drawing?.kind}
        onValue={choose}
      />
      {drawing && (
        <>
          <Card title={words.sizes}>
            <div className="fields">
              {Object.entries(words.roles).map(([role, label]) => (
                <SourceAt key={role} path={['drawing', role]} label={label} choices={stepChoices(sizes)} />
              ))}
            </div>
            {(sizes.length > 2 || drawing.sections) && <Sections choices={stepChoices(sizes)} />}
          </Card>
          <Card title={words.colours}>
            <div className="fields">
              {COLOUR_ROLES.map((role) => (
                <SourceAt
                  key={role}
                  path={['drawing', 'colours', role]}
                  label={words.colourRoles[role]}
                  choices={choices}
                />
              ))}
            </div>
          </Card>
          <Card title={words.details}>
            <Choose
              label={words.viewpoint}
              choices={Object.entries(words.viewpoints)}
              value={drawing.viewpoint ?? 'outside'}
              onValue={(to) => set(['drawing', 'viewpoint'], to)}
            />
            <div className="fields">
              {traits.map((trait) => (
                <TraitFields key={trait} trait={trait} choices={choices} />
              ))}
            </div>
          </Card>
        </>
      )}
    </>
  );
}
