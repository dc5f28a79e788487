/** What the part of an action before its dot stands for. */
export const AUDIT_SUBJECTS = {
  order: 'Bestellingen',
  quote: 'Offertes',
  lead: 'Leads',
  assembly: 'Montage',
  template: 'Templates',
  points: 'Punten',
  company: 'Dealers',
  user: 'Gebruikers',
  import: 'Importeren',
  catalogue: 'Catalogus',
  question: 'Intakevragen',
  announcement: 'Nieuws',
  notification: 'Meldingen',
  manual: 'Documentatie',
  page: "Pagina's",
  menu: 'Menu',
  settings: 'Instellingen',
  mail: 'E-mail',
  privacy: 'Privacy',
};
export type AuditSubject = keyof typeof AUDIT_SUBJECTS;

/** Every action that can be recorded, in the log's words. Stored rows name them, so none is ever renamed or removed. */
export const AUDIT_ACTIONS = {
  'order.placed': 'Bestelling geplaatst',
  'order.status_changed': 'Status van bestelling gewijzigd',
  'order.supplier_changed': 'Leveranciersgegevens gewijzigd',
  'order.lead_linked': 'Bestelling aan lead gekoppeld',

  'quote.created': 'Offerte aangemaakt',
  'quote.sent': 'Offerte verstuurd',
  'quote.resent': 'Offerte opnieuw verstuurd',
  'quote.revised': 'Offerte herzien',
  'quote.follow_up_planned': 'Opvolging gepland',
  'quote.accepted': 'Offerte ondertekend',
  'quote.rejected': 'Offerte afgewezen',
  'quote.deleted': 'Offerte verwijderd',
  'quote.sizes_corrected': 'Maten gecorrigeerd na inmeten',
  'quote.released': 'Vrijgegeven voor productie',
  'quote.payment_started': 'Betaling gestart',
  'quote.payment_changed': 'Status van betaling gewijzigd',
  'quote.payment_received': 'Betaling ontvangen',
  'quote.payment_refunded': 'Betaling terugbetaald',
  'quote.payment_withdrawn': 'Betaling ingetrokken',

  'lead.created': 'Lead ontvangen',
  'lead.changed': 'Lead gewijzigd',
  'lead.status_changed': 'Status van lead gewijzigd',

  'template.saved': 'Template opgeslagen',
  'template.deleted': 'Template verwijderd',

  'points.earned': 'Punten bijgeschreven',
  'points.reversed': 'Punten teruggeboekt',
  'points.corrected': 'Punten gecorrigeerd',

  'company.created': 'Dealer toegevoegd',
  'company.changed': 'Dealer gewijzigd',
  'company.partners_changed': 'Montagepartners gewijzigd',
  'company.quote_settings_changed': 'Offerte-instellingen gewijzigd',
  'company.shop_changed': 'Website-instellingen gewijzigd',
  'company.terminal_changed': 'Pinterminal gewijzigd',

  'user.created': 'Account aangemaakt',
  'user.invited': 'Uitnodiging verstuurd',
  'user.joined': 'Uitnodiging aangenomen',
  'user.changed': 'Gegevens gewijzigd',
  'user.roles_changed': 'Rollen gewijzigd',
  'user.email_changed': 'E-mailadres gewijzigd',
  'user.email_verified': 'E-mailadres geverifieerd',
  'user.reset_mailed': 'Link voor een nieuw wachtwoord verstuurd',
  'user.password_reset': 'Wachtwoord hersteld',
  'user.password_changed': 'Wachtwoord gewijzigd',
  'user.two_factor_enabled': '2FA ingesteld',
  'user.two_factor_disabled': '2FA uitgeschakeld',
  'user.two_factor_reset': '2FA gewist',
  'user.recovery_code_used': 'Herstelcode gebruikt',
  'user.recovery_codes_renewed': 'Nieuwe herstelcodes gemaakt',
  'user.logins_ended': 'Op andere apparaten uitgelogd',
  'user.deactivated': 'Gedeactiveerd',
  'user.activated': 'Geactiveerd',
  'user.impersonation_started': 'Werken als deze gebruiker gestart',
  'user.impersonation_ended': 'Werken als deze gebruiker gestopt',
  'user.logged_in': 'Ingelogd',
  'user.kiosk_started': 'Kiosk gestart',
  'user.kiosk_left': 'Kiosk verlaten',

  'import.dealers': 'Dealers geïmporteerd',
  'import.orders': 'Bestellingen geïmporteerd',

  'catalogue.edited': 'Concept van de catalogus bewerkt',
  'catalogue.removed': 'Uit het concept van de catalogus verwijderd',
  'catalogue.discarded': 'Wijzigingen in de catalogus verworpen',
  'catalogue.raised': 'Prijzen aangepast met een percentage',
  'catalogue.imported': 'Catalogus geïmporteerd',
  'catalogue.parts_imported': 'Onderdelen geïmporteerd',
  'catalogue.published': 'Catalogus gepubliceerd',
  'catalogue.withdrawn': 'Geplande versie ingetrokken',

  'question.saved': 'Intakevraag opgeslagen',
  'question.deleted': 'Intakevraag verwijderd',
  'announcement.saved': 'Nieuwsbericht opgeslagen',
  'announcement.removed': 'Nieuwsbericht verwijderd',
  'notification.saved': 'Melding opgeslagen',
  'notification.removed': 'Melding verwijderd',
  'manual.saved': 'Document opgeslagen',
  'manual.removed': 'Document verwijderd',
  'page.saved': 'Pagina opgeslagen',
  'page.removed': 'Pagina verwijderd',
  'menu.saved': 'Menu opgeslagen',
  'menu.reset': 'Standaardmenu hersteld',
  'settings.changed': 'Instellingen gewijzigd',
  'settings.two_factor_policy_changed': '2FA-beleid gewijzigd',

  'mail.retried': 'E-mail opnieuw verstuurd',
  'mail.dismissed': 'Mislukte e-mail verwijderd',
  'privacy.exported': 'Persoonsgegevens geëxporteerd',
  'privacy.erased': 'Persoonsgegevens gewist',
  'privacy.expired': 'Persoonsgegevens gewist na de bewaarplicht',
} satisfies Record<`${AuditSubject}.${string}`, string>;
export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** What can follow a subject's dot. */
export type AuditVerb<S extends AuditSubject, A = AuditAction> = A extends `${S}.${infer Verb}` ? Verb : never;

export function actionText(action: string): string {
  return AUDIT_ACTIONS[action as AuditAction] ?? action;
}
