export const DRAWING_KINDS = ['shutter', 'screen', 'awning', 'cloth', 'plain'] as const;
export type DrawingKind = (typeof DRAWING_KINDS)[number];

/** What can be coloured. `frame` is the box, `fill` the slats or cloth; an awning's `guides` are its arms. */
export const COLOUR_ROLES = ['frame', 'guides', 'fill', 'rail'] as const;
export type ColourRole = (typeof COLOUR_ROLES)[number];

/** Details that a picture shows or leaves out. The last four show only in the picture of an option. */
export const TRAITS = [
  'left',
  'right',
  'round',
  'square',
  'strap',
  'crank',
  'solar',
  'opaque',
  'striped',
  'wavy',
  'zip',
  'remote',
  'switch',
  'fine',
  'heavy',
] as const;
export type Trait = (typeof TRAITS)[number];

/** A step's code, or several of which the first that is answered counts. */
export type StepSource = string | string[];

/** A product's `drawing` key: which picture it gets, and which steps feed it. */
export interface DrawingSettings {
  kind: DrawingKind;
  width?: StepSource;
  /** For an awning: how far it projects. */
  height?: StepSource;
  box?: StepSource;
  valance?: StepSource;
  /** The widths of coupled units, from the left. Those that apply are drawn side by side. */
  sections?: string[];
  colours?: Partial<Record<ColourRole, StepSource>>;
  /** A trait shows when its step is answered with one of these options. */
  traits?: Partial<Record<Trait, { step: string; options: string[] }>>;
  /** The side from which the catalogue names left and right; `outside` unless given. */
  viewpoint?: 'inside' | 'outside';
}

/** Millimetres added to an opening; negative for clearance. */
export interface Allowance {
  width: number;
  height: number;
}

/** A product's `measuring` key: the allowances between an opening and the order size. */
export interface MeasuringSettings {
  width: string;
  height: string;
  /** A choice whose codes are box heights in millimetres. On the recess the box comes on top of the opening. */
  box?: string;
  on_recess: Allowance;
  in_recess: Allowance;
}

/** All that a picture needs, as plain data. A line keeps it, so it outlives its catalogue version. */
export interface Drawing {
  format?: 1;
  kind: DrawingKind;
  /** Sizes are millimetres, and absent until they are answered. */
  width?: number;
  height?: number;
  box?: number;
  valance?: number;
  /** The widths of two or more coupled units; `width` is then their sum. */
  sections?: number[];
  colours?: Partial<Record<ColourRole, string>>;
  traits?: Trait[];
  viewpoint?: 'inside' | 'outside';
}
