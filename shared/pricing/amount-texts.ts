import { type Cause, quoted } from '../text/cause.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });

export const AMOUNT = {
  invalid: (cell: unknown): Cause =>
    String(cell).startsWith('#')
      ? cause(
          `${quoted(cell)} is a formula without a result, not an amount; repair it and save the file again`,
          `${quoted(cell)} is een formule zonder uitkomst. Herstel die in Excel en sla het bestand opnieuw op.`,
        )
      : cause(`${quoted(cell)} is not an amount`, `${quoted(cell)} is geen bedrag.`),
  ambiguous: (cell: unknown): Cause =>
    cause(
      `${quoted(cell)} can be read as thousands or as decimals; write it without a thousands separator, or with two or four decimals`,
      `${quoted(cell)} kan een duizendtal zijn of drie decimalen hebben. Kies het decimaalteken, of pas de cel aan.`,
    ),
  tooLarge: (cell: unknown): Cause =>
    cause(`${quoted(cell)} is more than a million euros`, `${quoted(cell)} is meer dan een miljoen euro.`),
};
