// A backup is gzipped JSON, an entry a line, so that one of any size is written and read in little memory.

export const FORMAT = 1;

export interface Header {
  lamel_backup: number;
  created_at: string;
  /** The database's own format. */
  migrations: string[];
  /** Absent when the operator keeps it, as LAMEL_SECRET. */
  secret?: string;
}

export type Row = Record<string, string | number | null>;

export type Entry =
  | { table: string; rows: Row[] }
  /** The highest id that a table has given out, which stays spent when its row is gone. */
  | { table: string; last_id: number }
  | { file: string; base64: string }
  | { end: Tally };

export interface Tally {
  rows: number;
  files: number;
}
