/** In millimetres. On a sheet the labels stand in the middle. */
export interface LabelFormat {
  name: string;
  width: number;
  height: number;
  sheet?: { columns: number; rows: number; gap: number };
}

export const LABEL_FORMATS = {
  '102x51': { name: 'Etikettenprinter, 102 × 51 mm', width: 101.6, height: 50.8 },
  '89x36': { name: 'Etikettenprinter, 89 × 36 mm', width: 89, height: 36 },
  a4: { name: 'A4-vel met 14 van 99,1 × 38,1 mm', width: 99.1, height: 38.1, sheet: { columns: 2, rows: 7, gap: 2.5 } },
} satisfies Record<string, LabelFormat>;
export type LabelFormatName = keyof typeof LABEL_FORMATS;

export const PER_SHEET = LABEL_FORMATS.a4.sheet.columns * LABEL_FORMATS.a4.sheet.rows;
