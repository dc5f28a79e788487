export const DRAWING = 'Tekening';
export const WIDTH = 'Breedte';
export const HEIGHT = 'Hoogte';
export const PROJECTION = 'Uitval';
export const FROM_OUTSIDE = 'Van buiten gezien';
export const FROM_INSIDE = 'Van binnen gezien';
export const CONTROL_LEFT = 'bediening links';
export const CONTROL_RIGHT = 'bediening rechts';
