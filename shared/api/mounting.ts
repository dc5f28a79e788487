/** 'Type montage': a field of a line, outside the engine. */
export const MOUNTINGS = { OPMUUR: 'Op de muur', OPKOZIJN: 'Op het kozijn', TUSSENMUUR: 'Tussen de muur' } as const;
export type Mounting = keyof typeof MOUNTINGS;
