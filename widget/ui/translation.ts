/**
 * A browser that translates a page swaps its text nodes for `<font>` elements. React goes on writing to the nodes that
 * it made, so an old total stays on screen, and it throws when it removes one. So those nodes are put back, empty. Once
 * React changes or removes one, its element gets its own text again, which the browser then translates anew.
 */
export function surviveTranslation(root: Node): void {
  /** Per element, the nodes that wait in it with the text that they had. */
  const waiting = new WeakMap<Node, Map<Text, string>>();
  const isFont = (node: Node): boolean => node.nodeName === 'FONT';

  function restore(parent: Node, written: Node[]): void {
    for (const font of [...parent.childNodes].filter(isFont)) font.remove();
    for (const [node, text] of waiting.get(parent) ?? []) if (!written.includes(node)) node.data = text;
    waiting.delete(parent);
  }

  const observer = new MutationObserver((records) => {
    const translated = new Set(records.filter(({ addedNodes }) => [...addedNodes].some(isFont)).map((r) => r.target));
    const writes = records.filter(({ type }) => type === 'characterData');
    for (const { target, removedNodes, nextSibling } of [...records].reverse()) {
      const parent = target instanceof Text ? target.parentNode : target;
      if (!parent) continue;
      if (translated.has(parent)) {
        const texts = waiting.get(parent) ?? new Map<Text, string>();
        waiting.set(parent, texts);
        for (const node of removedNodes) {
          if (!(node instanceof Text) || node.parentNode) continue;
          // A translator may first join the texts that stand side by side.
          texts.set(node, writes.find((write) => write.target === node)?.oldValue ?? node.data);
          node.data = '';
          parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
        }
      } else if (waiting.has(parent))
        restore(
          parent,
          writes.map((write) => write.target),
        );
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
