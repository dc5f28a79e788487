export const SHARE_TEXTS = {
  shareLink: 'Link naar deze samenstelling',
  copy: 'Kopiëren',
  copied: 'De link is gekopieerd.',
};
