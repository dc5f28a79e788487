export const OPENING = 'Dagmaat';
export const SMALLEST_OPENING = 'Kleinste dagmaat';
export const GUIDES = 'Geleiders';
export const BOX = 'Kast';
export const OVERLAP = 'Overlap';
export const CLEARANCE = 'Speling';
