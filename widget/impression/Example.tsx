import type { ReactElement } from 'react';
import { type Corners, cameraFor, type Point } from '../../shared/drawing/perspective.ts';
import type { Drawing } from '../../shared/drawing/types.ts';
import { Stage } from './Stage.tsx';

const SIZE: Point = [400, 230];
const CORNERS: Corners = [
  [0.3, 0.14],
  [0.68, 0.22],
  [0.68, 0.76],
  [0.3, 0.83],
];
const wall = cameraFor(CORNERS, SIZE, 100, 100);
const pane = (left: number, top: number, right: number, bottom: number): string =>
  `M${wall.project(left, top, 0)} ${wall.project(right, top, 0)} ${wall.project(right, bottom, 0)} ${wall.project(left, bottom, 0)}z`;
const JOINTS = Array.from({ length: 32 }, (_, row) => pane(-90, row * 7 - 60, 290, row * 7 - 59.3)).join('');

/** The product on a drawn wall, to show what a photo will give. */
export function Example({ drawing }: { drawing?: Drawing | null }): ReactElement {
  const awning = drawing?.kind === 'awning';
  const view = (
    <svg viewBox={`0 0 ${SIZE.join(' ')}`} aria-hidden="true">
      <path d="M0 0h400v230H0z" fill="#c98f6f" />
      <path d={JOINTS} fill="#e6cbb8" />
      <path d={pane(0, 0, 100, 100) + pane(-3, 100, 103, 105)} fill="#f6f3ec" />
      <path d={pane(6, 6, 48, 94) + pane(52, 6, 94, 94)} fill="#86aac2" />
    </svg>
  );
  // At the size of the drawn window, and an awning in a colour that stands out from the wall.
  const colours = { ...drawing?.colours, fill: drawing?.colours?.fill ?? (awning ? '#2f5d50' : undefined) };
  const fitted = drawing && { ...drawing, width: 1800, height: 1500, sections: undefined, colours };
  const shown = fitted ? [{ drawing: fitted, corners: CORNERS, lowered: awning ? 85 : 60 }] : [];
  return (
    <Stage photo={{ size: SIZE, view }} shown={shown}>
      {CORNERS.map(([x, y]) => (
        <i key={`${x} ${y}`} className="stage-corner" style={{ left: `${x * 100}%`, top: `${y * 100}%` }} />
      ))}
    </Stage>
  );
}
