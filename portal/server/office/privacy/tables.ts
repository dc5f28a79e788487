export {};

declare module '../../core/db/schema.ts' {
  interface Tables {
    /** A signed quote whose customer asked to be erased. What tax law requires of it goes after `last_day`. */
    retained_sales: { quote_id: number; last_day: string };
  }
}
