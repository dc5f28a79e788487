import type { ReactElement } from 'react';
import { Checkbox } from '../../../widget/ui/Field.tsx';

interface ChoicesProps<K extends string> {
  label: string;
  options: K[];
  names: Record<NoInfer<K>, string>;
  value: K[];
  onValue(value: K[]): void;
  error?: string;
}

export function Choices<K extends string>(props: ChoicesProps<K>): ReactElement {
  const { label, options, names, value, onValue, error } = props;
  return (
    <fieldset>
      <legend className="field-label">{label}</legend>
      {options.map((option) => (
        <Checkbox
          key={option}
          label={names[option]}
          checked={value.includes(option)}
          error={option === options.at(-1) ? error : undefined}
          onValue={(on) => onValue(options.filter((other) => (other === option ? on : value.includes(other))))}
        />
      ))}
    </fieldset>
  );
}
