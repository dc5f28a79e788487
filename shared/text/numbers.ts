const plain = /* @__PURE__ */ new Intl.NumberFormat('nl-NL');

export function formatNumber(value: number): string {
  return plain.format(value);
}

/** 4250 is `42,5%`. */
export function formatBasisPoints(basisPoints: number): string {
  return `${formatNumber(basisPoints / 100)}%`;
}

/** Such as `1 regel` and `2.000 regels`. */
export function counted(count: number, one: string, many: string): string {
  return `${formatNumber(count)} ${Math.abs(count) === 1 ? one : many}`;
}
