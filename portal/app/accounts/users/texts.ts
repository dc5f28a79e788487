import type { Role } from '../../../../shared/api/access.ts';
import type { TwoFactorPolicy, UserStatus } from '../../../../shared/api/accounts/users.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';

export const ROLE_NOTES: Record<Role, string> = {
  Dealer: 'Bestelt, en ziet de leads en offertes van het bedrijf.',
  Verkoopadviseur: 'Hetzelfde, en maakt offertes en start de kiosk.',
  Montagepartner: 'Ziet alleen de eigen montageopdrachten, zonder prijzen.',
  Werkplaats: 'Drukt af en scant voor alle bestellingen, zonder prijzen.',
  Beheerder: 'Beheert het hele portaal, voor alle dealers.',
};

export const STATUSES: Record<UserStatus, string> = {
  active: 'Actief',
  invited: 'Uitgenodigd',
  not_invited: 'Niet uitgenodigd',
  inactive: 'Gedeactiveerd',
};

export const POLICIES: Record<TwoFactorPolicy, string> = {
  optional: 'Alleen wie je aanwijst',
  admins: 'Alle beheerders',
  everyone: 'Iedereen',
};

const users = (count: number): string => `${count} ${count === 1 ? 'gebruiker' : 'gebruikers'}`;

export const texts = {
  title: 'Gebruikers',
  invite: 'Gebruiker uitnodigen',
  send: 'Uitnodiging versturen',
  search: 'Naam, e-mailadres of dealer',
  empty: 'Geen gebruikers gevonden.',
  name: 'Naam',
  email: 'E-mailadres',
  phone: 'Telefoonnummer',
  dealer: 'Dealer',
  company: 'Hoort bij',
  chooseDealer: 'Kies een dealer',
  roles: 'Rollen',
  role: 'Rol',
  anyRole: 'Alle rollen',
  status: 'Status',
  anyStatus: 'Alle statussen',
  lastLogin: 'Laatst ingelogd',
  never: 'Nog nooit',
  twoFactor: '2FA',
  requireTwoFactor: '2FA verplichten',
  requireNote: 'Wie het nog niet heeft, stelt het bij de volgende login in.',
  policyFor: '2FA is verplicht voor',
  saved: 'Opgeslagen',
  waiting: (count: number): string => `Er is nog geen uitnodiging verstuurd naar ${users(count)}.`,
  inviteWaiting: 'Nu uitnodigen',
  inviteWaitingText: (count: number): string => `Er gaat een e-mail naar ${users(count)}.`,
  sending: 'Uitnodigingen versturen',
  sentSoFar: (done: number, total: number): string =>
    `De uitnodigingen worden verstuurd: ${formatNumber(done)} van ${formatNumber(total)}. Je kunt deze pagina sluiten.`,
  invitedWaiting: (count: number): string => `${users(count)} uitgenodigd`,

  sent: 'De link is onderweg',
  sentTo: (email: string): string => `${email} krijgt een e-mail met een link om een wachtwoord te kiezen.`,
  notSent: 'Geef de link zelf door',
  noMail: (email: string): string =>
    `Er is geen mailserver ingesteld, dus ${email} krijgt geen e-mail. Met deze link kiest de gebruiker een wachtwoord.`,
  link: 'Link',
  done: 'Klaar',

  details: 'Gegevens',
  emailHint: 'De gebruiker logt meteen met het nieuwe adres in, en krijgt daar bericht.',
  impersonateAs: (name: string): string => `Werken als ${name}`,
  access: 'Toegang',
  invitation: 'Uitnodiging',
  invitationNote: 'Er is nog geen wachtwoord gekozen. Een nieuwe uitnodiging vervangt de vorige.',
  password: 'Wachtwoord',
  passwordNote: 'De gebruiker kiest het zelf, via een link per e-mail.',
  mailLink: 'Link versturen',
  on: 'Aan',
  off: 'Uit',
  required: 'Verplicht',
  twoFactorNote: 'Wis 2FA als de telefoon én de herstelcodes kwijt zijn.',
  resetTwoFactor: '2FA wissen',
  resetText:
    'Controleer eerst wie het vraagt: bel terug op een nummer dat je al kende. Daarna is het wachtwoord genoeg om in te loggen.',
  twoFactorReset: '2FA is gewist.',
  logins: 'Ingelogd',
  loginsNote: (count: number): string =>
    count === 0 ? 'Op dit moment nergens.' : `Op ${count} ${count === 1 ? 'apparaat' : 'apparaten'}.`,
  logOut: 'Overal uitloggen',
  loggedOut: 'De gebruiker is uitgelogd.',
  account: 'Account',
  accountNote: 'Een gedeactiveerde gebruiker kan niet inloggen. Bestellingen en offertes blijven bewaard.',
  deactivate: 'Deactiveren',
  deactivateText: (name: string): string => `${name} wordt uitgelogd en kan niet meer inloggen.`,
  activate: 'Activeren',
  history: 'Geschiedenis',
  noHistory: 'Er is nog niets gewijzigd.',
  by: (name: string): string => ` · door ${name}`,
};
