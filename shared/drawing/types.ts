export type DrawingKind = 'shutter' | 'screen' | 'awning' | 'cloth' | 'plain';

/** A product's `drawing` key: which picture it gets, and which steps feed it. */
export interface DrawingSettings {
  kind: DrawingKind;
}

/** A product's `measuring` key: the allowances between an opening and the order size. */
export interface MeasuringSettings {
  width: string;
  height: string;
}

/** All that a picture needs, as plain data. A line keeps it, so it outlives its catalogue version. */
export interface Drawing {
  kind: DrawingKind;
  width?: number;
  height?: number;
}
