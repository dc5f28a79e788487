export const TEXTS = { add: 'Plaats in winkelwagen' };
export type Texts = typeof TEXTS;

/** For the maker of the page rather than its visitor. */
export const PAGE_ERRORS = {
  shop: "Dit onderdeel is nog niet ingesteld: het attribuut 'shop' ontbreekt.",
  line: "Een regel heeft 'product' (tekst) en 'answers' (een object) nodig.",
  changes: "Wijzigingen zijn een object met 'answers', 'quantity' of 'reference'.",
  object: (name: string): string => `'${name}' moet een object zijn, of JSON daarvan.`,
};
