import { type Cause, quoted } from '../text/cause.ts';
import type { ExpressionError, SyntaxFault } from './expression.ts';
import { BUDGET, MAX_DEPTH, MAX_DIGITS, MAX_EXPRESSION_LENGTH, MAX_NUMBER } from './limits.ts';

export type ValueType = 'condition' | 'number' | 'text';

const cause = (en: string, nl: string): Cause => ({ en, nl });
const syntax = (en: string, nl: string): Cause => cause(`syntax error: ${en}`, `Schrijffout: ${nl}`);

const SYNTAX: Record<SyntaxFault, Cause> = {
  value: syntax(
    "expected a number, a 'text' in quotes, fd(…), cfd(…), dfd(…) or a function",
    "hier hoort een getal, een 'tekst' tussen aanhalingstekens, fd(…), cfd(…), dfd(…) of een functie",
  ),
  end: syntax('expected an operator or the end', 'hier hoort een bewerking of het einde'),
  '(': syntax("expected '('", "hier hoort '('"),
  ',': syntax("expected ',' and the column after the table's name", "na de naam van de tabel horen ',' en de kolom"),
  ')': syntax("expected ')'", "hier hoort ')'"),
  arguments: syntax(
    'ceil, floor, round and sum take one argument, if takes three',
    'ceil, floor, round en sum krijgen één waarde, if drie',
  ),
  digits: cause(`a number has at most ${MAX_DIGITS} digits`, `Een getal heeft ten hoogste ${MAX_DIGITS} cijfers`),
  depth: cause(
    `an expression is at most ${MAX_DEPTH} levels deep`,
    `Een formule is ten hoogste ${MAX_DEPTH} niveaus diep`,
  ),
  length: cause(
    `an expression has at most ${MAX_EXPRESSION_LENGTH} characters`,
    `Een formule heeft ten hoogste ${MAX_EXPRESSION_LENGTH} tekens`,
  ),
};

/** For the slips that people make most, by the text at the fault. */
const HINTS: [RegExp, Cause][] = [
  [/^\?/, cause('this is not filled in yet', 'Dit is nog niet helemaal ingevuld')],
  [/^=(?!=)/, syntax("write '==' to compare", "vergelijk met '=='")],
  [/^(&|en\b)/i, syntax('write AND', 'schrijf AND')],
  [/^(\||of\b)/i, syntax('write OR', 'schrijf OR')],
  [/^,\d/, syntax('write decimals with a point', 'schrijf decimalen met een punt')],
  [/^['"][^'"]*$/, syntax('the quote is not closed', 'het aanhalingsteken is niet gesloten')],
  [/^[‘’“”]/, syntax("use straight quotes (')", "gebruik rechte aanhalingstekens (')")],
  [/^[cd]?fd\s*\(/i, syntax("expected an operator before this, or a ')' after it", "hier mist een bewerking of ')'")],
];

const WORD = /^[\p{L}_][\p{L}\d_]*/u;
const KNOWN_WORD = /^(and|or|not|in|max|min|ceil|floor|round|if|sum|lookup|attr|val|ral|[cd]?fd)$/i;

/** Why an expression does not parse, naming the word at fault. */
export function syntaxCause(source: string, { fault, at }: ExpressionError): Cause {
  if (!/^(value|end|\))$/.test(fault)) return SYNTAX[fault];
  const rest = source.slice(at);
  const hint = HINTS.find(([slip]) => slip.test(rest));
  const word = WORD.exec(rest)?.[0];
  if (hint || !word) return hint?.[1] ?? SYNTAX[fault];
  const { en, nl } = SYNTAX[fault];
  if (fault !== 'value' || KNOWN_WORD.test(word))
    return cause(`${en}, not ${quoted(word)}`, `${nl}, niet ${quoted(word)}`);
  if (/^\s*\(/.test(rest.slice(word.length))) {
    return cause(`unknown function ${quoted(word)}`, `De functie ${quoted(word)} bestaat niet`);
  }
  return cause(
    `unknown name ${quoted(word)}; read a step with fd(…) and a value with val(…), and put text in quotes`,
    `Onbekende naam ${quoted(word)}. Lees een stap met fd(…) en een waarde met val(…), en zet tekst tussen aanhalingstekens`,
  );
}

const TYPES: Record<ValueType, Cause> = {
  condition: cause('a condition', 'een voorwaarde'),
  number: cause('a number', 'een getal'),
  text: cause('text', 'tekst'),
};

const COUNTED = {
  steps: 'stappen',
  options: 'opties',
  'options in one step': 'opties in één stap',
  rules: 'regels',
};

export const CAUSES = {
  unknownStep: (code: string) => cause(`unknown step '${code}'`, `De stap '${code}' bestaat niet`),
  laterStep: (code: string) =>
    cause(
      `'${code}' is this step or a later step; only earlier steps can be named here`,
      `De stap '${code}' komt niet eerder; hier kun je alleen eerdere stappen gebruiken`,
    ),
  textStep: (code: string) =>
    cause(
      `'${code}' is free text, which no expression can name`,
      `'${code}' is vrije tekst en kan niet in een formule`,
    ),
  expected: (wanted: ValueType, found: ValueType) =>
    cause(
      `type mismatch: expected ${TYPES[wanted].en}, found ${TYPES[found].en}`,
      `Hier hoort ${TYPES[wanted].nl}, maar er staat ${TYPES[found].nl}`,
    ),
  textWithNumber: cause(
    'type mismatch: text is compared with a number; dfd(…) reads a choice as a number, cfd(…) as text',
    'Tekst wordt vergeleken met een getal; dfd(…) leest een keuze als getal, cfd(…) als tekst',
  ),
  unknownOption: (step: string, code: string) =>
    cause(`step '${step}' has no option '${code}'`, `De stap '${step}' heeft geen optie '${code}'`),
  notNumeric: (step: string) =>
    cause(`type mismatch: no option code of '${step}' is a number`, `Geen enkele optiecode van '${step}' is een getal`),
  zeroDivisor: cause('division by zero', 'Deling door nul'),
  mayDivideByZero: cause(
    'this divisor can be 0, and the quotient is then 0',
    'Deze deler kan 0 zijn; de uitkomst van de deling is dan 0',
  ),
  tooMany: (what: keyof typeof COUNTED, limit: number) =>
    cause(`a product has at most ${limit} ${what}`, `Een product heeft ten hoogste ${limit} ${COUNTED[what]}`),
  twice: (code: string) => cause(`the code '${code}' is used twice`, `De code '${code}' komt twee keer voor`),
  badStepCode: (code: string) =>
    cause(
      `'${code}' cannot be a step's code: use no brackets, quotes or outer spaces`,
      `'${code}' kan geen stapcode zijn: gebruik geen haakjes, aanhalingstekens of spaties eromheen`,
    ),
  badValueCode: (code: string) =>
    cause(
      `'${code}' cannot be a value's code: use no brackets or quotes`,
      `'${code}' kan geen code van een waarde zijn: gebruik geen haakjes of aanhalingstekens`,
    ),
  badOptionCode: (code: string) =>
    cause(
      `'${code}' cannot be an option's code: it is empty, or ends like a RAL pick`,
      `'${code}' kan geen optiecode zijn: hij is leeg, of eindigt als een RAL-keuze`,
    ),
  unknownList: (name: string) => cause(`unknown option list '${name}'`, `De optielijst '${name}' bestaat niet`),
  noOptions: cause('a choice needs at least one option', 'Een keuze heeft ten minste één optie nodig'),
  badBound: cause(
    `a bound is a whole number from 0 to ${MAX_NUMBER}`,
    `Een grens is een heel getal van 0 tot en met ${MAX_NUMBER}`,
  ),
  minAboveMax: cause('min is above max', 'Het minimum ligt boven het maximum'),
  unusedFormula: cause(
    'this formula is not used, because the step has a fixed bound',
    'Deze formule wordt niet gebruikt, omdat de stap een vaste grens heeft',
  ),
  unmakeable: (reasons: string[]) => {
    const list = reasons.length ? `: ${reasons.join('; ')}` : '';
    return cause(
      `this product cannot be made at all${list}`,
      `Dit product kan in geen enkele uitvoering worden gemaakt${list}`,
    );
  },
  neverChosen: (step: string, code: string) =>
    cause(
      `option '${code}' of '${step}' can never be chosen`,
      `De optie '${code}' van '${step}' kan nooit worden gekozen`,
    ),
  neverApplies: (step: string) => cause(`step '${step}' never applies`, `De stap '${step}' is nooit van toepassing`),
  unproven: cause(
    'this could not be proven for every product within the budget of the look-ahead',
    'Dit kon niet voor elke uitvoering worden bewezen: de regels zijn te zwaar om helemaal door te rekenen',
  ),
  budget: cause(
    `the look-ahead met its budget of ${BUDGET} evaluations, so a choice may be offered that leads nowhere; finished products are still checked exactly`,
    'De regels zijn te zwaar om helemaal vooruit te rekenen, dus een keuze kan doodlopen; een afgerond product wordt wel exact gecontroleerd',
  ),
};
