/** The life of a request for a price, in the words of every screen. */
export const REQUEST_STATUS_NAMES = {
  asked: 'Aangevraagd',
  offered: 'Prijs gegeven',
  refused: 'Niet leverbaar',
  accepted: 'Geaccepteerd',
  declined: 'Afgewezen',
  void: 'Vervallen',
} as const;

export type RequestStatus = keyof typeof REQUEST_STATUS_NAMES;
export const REQUEST_STATUSES = Object.keys(REQUEST_STATUS_NAMES) as RequestStatus[];

/** Until the dealer has decided, the sales desk can give or correct its answer. */
export const PENDING: RequestStatus[] = ['asked', 'offered', 'refused'];
