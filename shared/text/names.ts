/** The parts are null where a join found no one. */
export function fullName({ first_name, last_name }: Record<'first_name' | 'last_name', string | null>): string {
  return `${first_name ?? ''} ${last_name ?? ''}`.trim();
}

export function lineName({ title, reference }: Record<'title' | 'reference', string>): string {
  return reference ? `${title} (${reference})` : title;
}
