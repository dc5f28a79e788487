import { MAX_CONNECTIONS } from '../../../shared/api/integrations/integrations.ts';

export const texts = {
  badToken: 'Het API-token ontbreekt, is onjuist of is ingetrokken.',
  expiredToken: 'Het API-token is verlopen.',
  pastDay: 'Kies vandaag of een latere dag.',
  lacksScope: (scope?: string): string => `Dit API-token heeft het recht ${scope} niet.`,
  full: `Je kunt er ten hoogste ${MAX_CONNECTIONS} hebben. Verwijder er eerst een.`,
  noScopes: 'Kies ten minste één recht.',
  noEvents: 'Kies ten minste één gebeurtenis.',
  needsKey: 'Stuur een Idempotency-Key mee, zoals je eigen bestelnummer.',
  badUrl: 'Vul een volledig adres in dat begint met https://',
  loginInUrl: 'Zet geen gebruikersnaam of wachtwoord in het adres.',
  privateAddress: 'Dit is een intern adres. De beheerder van de server kan het toestaan.',
  needsHttps: 'Gebruik https:// voor een adres op het internet.',
  paused: 'De webhook is gepauzeerd.',
  answered: (status: number): string =>
    `HTTP ${status}${status >= 300 && status < 400 ? ': een doorverwijzing wordt niet gevolgd' : ''}`,
  askedToWait: 'De ontvanger heeft gevraagd om te wachten.',
  viewWebhooks: 'Bekijk de koppelingen',
  stopped: (host: string): string => `De webhook naar ${host} is gepauzeerd`,
  stoppedText:
    'De ontvanger antwoordde dat dit adres niet meer bestaat (HTTP 410). Wijzig het adres en zet de webhook weer aan.',
  givenUp: (host: string): string => `De webhook naar ${host} komt niet aan`,
  givenUpText: (outcome: string): string =>
    `Een bericht is na twee dagen proberen opgegeven; onder Berichten kun je het opnieuw versturen. Laatste poging: ${outcome}`,
  timedOut: 'Geen antwoord binnen de tijd.',
  unknownHost: 'De domeinnaam is niet gevonden.',
  unreachable: (code: string): string => `Geen verbinding (${code}).`,
};
