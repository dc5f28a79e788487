export const texts = {
  busy: 'Er worden nu veel documenten gemaakt. Probeer het zo opnieuw.',
};
