/** What a label's QR code names. `check` ties it to what the label says, so an outdated one is noticed. */
export interface PieceCode {
  orderId: number;
  piece: number;
  /** Six digits. */
  check: string;
}

export const codeText = ({ orderId, piece, check }: PieceCode): string => `${orderId}-${piece}-${check}`;

export const piecePath = (code: string): string => `/stuk/${code}`;

/**
 * From a code or a label's whole address. A hand scanner types like a keyboard, and one that is set for another
 * country gets letters and signs wrong, so only the digits count.
 */
export function readCode(scanned: string): PieceCode | null {
  const [, orderId, piece, check] = /(?<!\d)(\d{1,9})\D{1,3}(\d{1,7})\D{1,3}(\d{6})\D*$/.exec(scanned) ?? [];
  return check ? { orderId: Number(orderId), piece: Number(piece), check } : null;
}
