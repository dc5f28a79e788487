/** `URL.canParse`, which Safari has only from 17. */
export function isUrl(address: string, base?: string): boolean {
  try {
    return !!new URL(address, base);
  } catch {
    return false;
  }
}
