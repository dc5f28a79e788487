import { MIN_PASSWORD } from '../../../shared/api/limits.ts';
import type { Cause } from '../../../shared/text/cause.ts';
import { fold } from '../../../shared/text/fold.ts';

const MAX_PASSWORD = 256;
/** A year and a mark or two behind a word do not make it hard to guess. */
const MAX_DECORATION = 6;

/** What the users of this product think of first, and a list of leaked passwords lacks. */
const TRADE_WORDS = `lamel lamellen zonwering rolluik rolluiken screen screens zonnescherm zonneschermen dealer beheer
  beheerder adviseur monteur portaal offerte binnendienst wachtwoord mijnwachtwoord welkom welkomwelkom geheim inloggen
  nederland amsterdam rotterdam feyenoord voetbal vakantie lente zomer herfst winter`.split(/\s+/);
const RUNS = ['01234567890123456789', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiopasdfghjklzxcvbnm'];

const CAUSES = {
  short: { en: `must have at least ${MIN_PASSWORD} characters`, nl: `Gebruik ten minste ${MIN_PASSWORD} tekens.` },
  long: { en: `must have at most ${MAX_PASSWORD} characters`, nl: `Gebruik ten hoogste ${MAX_PASSWORD} tekens.` },
  common: {
    en: 'is too common or too easy to guess; try a few unrelated words',
    nl: 'Dit wachtwoord is te makkelijk te raden. Probeer een paar losse woorden achter elkaar.',
  },
};

let common: Promise<Set<string>> | undefined;

const bare = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');

/** Why a new password is refused. `context` is what others know of its user: names and the e-mail address. */
export async function weaknessOf(password: string, context: string[]): Promise<Cause | null> {
  if ([...password].length < MIN_PASSWORD) return CAUSES.short;
  if (password.length > MAX_PASSWORD) return CAUSES.long;
  common ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set([...dictionary['passwords-common'], ...TRADE_WORDS]),
  );
  const known = await common;
  const own = new Set(context.flatMap((text) => [text, text.split('@')[0] ?? '', ...text.split(' ')]).map(bare));
  const lower = password.toLowerCase();
  const word = lower.replace(/^\P{L}+|\P{L}+$/gu, '');
  const repeated = /^(.+?)\1+$/su.exec(lower)?.[1];
  const forms = [lower, bare(lower), repeated, lower.length - word.length <= MAX_DECORATION && bare(word)];
  const guessable =
    new Set(lower).size < 5 ||
    forms.some((form) => form && (known.has(form) || own.has(form) || RUNS.some((run) => run.includes(form))));
  return guessable ? CAUSES.common : null;
}
