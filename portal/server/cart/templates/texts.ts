import { MAX_TEMPLATES } from '../../../../shared/api/cart/templates.ts';

export const texts = {
  empty: 'Beantwoord eerst ten minste één stap.',
  unreadable: 'De keuzes van dit sjabloon zijn niet te lezen.',
  full: `Je kunt ten hoogste ${MAX_TEMPLATES} sjablonen bewaren. Verwijder er eerst een.`,
  gone: 'Dit sjabloon bestaat niet meer.',
  noLongerFits: (choices: string[]): string => `Niet meer mogelijk in de nieuwe catalogus: ${choices.join(', ')}.`,
};
