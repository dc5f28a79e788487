import { MAX_QUESTION_DEPTH, MAX_QUESTIONS } from '../../../../shared/api/quotes/questions.ts';

export const texts = {
  yesNo: ['Ja', 'Nee'],
  fewOptions: 'Geef minstens twee verschillende keuzes.',
  full: `Er zijn ten hoogste ${MAX_QUESTIONS} vragen mogelijk.`,
  deep: `Vervolgvragen gaan ten hoogste ${MAX_QUESTION_DEPTH} niveaus diep.`,
  noParent: 'De vraag waar deze op volgt bestaat niet meer.',
  parentAnswer: 'Kies bij welk antwoord deze vraag wordt gesteld.',
  orphaned: (question: string, answer: string): string =>
    `De vervolgvraag '${question}' hoort bij het antwoord '${answer}'. Pas die eerst aan of verwijder haar.`,
};
