import type { IconNode } from 'lucide';
import { createElement, memo, type NamedExoticComponent, type ReactElement } from 'react';

interface IconProps {
  icon: IconNode;
  size?: number;
}

function Svg({ icon, size = 18 }: IconProps): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
      {icon.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))}
    </svg>
  );
}

/** Draws an icon of the `lucide` package. It is decoration: the text beside it, or a label, carries the meaning. */
export const Icon: NamedExoticComponent<IconProps> = memo(Svg);
