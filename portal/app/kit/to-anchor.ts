/** As the `ref` of a block with an `id`: a link to `#id` gets there, though the block came after the page. */
export function toAnchor(block: HTMLElement | null): void {
  if (block && location.hash === `#${block.id}`) block.scrollIntoView();
}
