import type { GivenAnswer } from '../../../shared/quotes/questions.ts';
import type { Services } from '../core/services.ts';
import { saveQuestion } from '../quotes/questions/change-questions.ts';

/** Returns answers that satisfy them. */
export async function fillQuestions(tx: Services): Promise<GivenAnswer[]> {
  const ask = (question: string, rest: Partial<Parameters<typeof saveQuestion>[2]> = {}): Promise<number> =>
    saveQuestion(tx, null, { question, type: 'yes_no', required: true, ...rest });
  const choice = (...options: string[]): { type: 'multiple_choice'; options: string[] } => ({
    type: 'multiple_choice',
    options,
  });

  const wall = await ask('Waarop wordt gemonteerd?', choice('Baksteen', 'Beton', 'Hout', 'Gevelisolatie'));
  const power = await ask('Is er een stroompunt binnen drie meter?');
  await ask('Wie legt de stroom aan?', {
    ...choice('De monteur', 'De klant'),
    parent_question_id: power,
    parent_answer: 'Nee',
  });
  const ladder = await ask('Is alles met een ladder bereikbaar?', {
    description: 'Tot een werkhoogte van vijf meter.',
  });
  const lift = await ask('Is er ruimte voor een hoogwerker?', { parent_question_id: ladder, parent_answer: 'Nee' });
  await ask('Hoe is de gevel dan bereikbaar?', { type: 'open', parent_question_id: lift, parent_answer: 'Nee' });
  await ask('Bijzonderheden over parkeren of toegang', { type: 'open', required: false });
  return [
    { question_id: wall, answer: 'Baksteen' },
    { question_id: power, answer: 'Ja' },
    { question_id: ladder, answer: 'Ja' },
  ];
}
