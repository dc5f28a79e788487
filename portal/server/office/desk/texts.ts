export const texts = {
  overtaken: (status: string): string => `Deze bestelling heeft intussen de status '${status}'. Er is niets gewijzigd.`,
};
