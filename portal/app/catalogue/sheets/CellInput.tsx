import {
  type ClipboardEvent,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type RefObject,
  useLayoutEffect,
} from 'react';
import { cleanText } from '../../../../shared/text/clean.ts';

export interface CellCommands {
  /** With `extend` the selection grows. */
  move(rows: number, columns: number, extend?: boolean): boolean;
  /** Whether the cell took it. */
  enter(text: string): boolean;
  clear(): void;
  selectAll(): void;
  copy(): string;
  paste(text: string): void;
  undo(): void;
}

interface CellInputProps {
  input: RefObject<HTMLTextAreaElement | null>;
  label: string;
  describedBy: string;
  style: CSSProperties;
  cell: string;
  /** Null while the cell is only selected. */
  typed: string | null;
  onTyped(text: string | null): void;
  commands: CellCommands;
}

const PAGE = 12;
const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * The one field of a sheet. It lies unseen over the active cell with its text selected, so that typing, pasting, a
 * phone's keyboard and a screen reader all work as in any field.
 */
export function CellInput({
  input,
  label,
  describedBy,
  style,
  cell,
  typed,
  onTyped,
  commands,
}: CellInputProps): ReactElement {
  const editing = typed !== null;
  useLayoutEffect(() => {
    if (!editing && document.activeElement === input.current) input.current?.select();
  });
  const commit = (): boolean => !editing || commands.enter(cleanText(typed));

  function act({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const command = ctrlKey || metaKey;
    // At the end of a row Tab leaves the sheet.
    if (key === 'Tab') return !commit() || commands.move(0, shiftKey ? -1 : 1);
    const [rows, columns] = key === 'Enter' && !altKey ? [shiftKey ? -1 : 1, 0] : (MOVES[key] ?? []);
    if (rows !== undefined && columns !== undefined) {
      if (editing && rows === 0) return false;
      const far = (by: number): number => (command && by ? by * Infinity : by);
      if (commit()) commands.move(far(rows), far(columns), shiftKey && key !== 'Enter');
    } else if (editing && key === 'Escape') onTyped(null);
    else if (editing) return false;
    else if (key === 'F2') {
      onTyped(cell);
      input.current?.setSelectionRange(cell.length, cell.length);
    } else if (key === 'Delete' || key === 'Backspace') commands.clear();
    else if (command && key === 'a') commands.selectAll();
    else if (command && key === 'z') commands.undo();
    else return false;
    return true;
  }

  function copy(event: ClipboardEvent): void {
    if (editing) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', commands.copy());
    if (event.type === 'cut') commands.clear();
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (editing && !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    onTyped(null);
    if (text) commands.paste(text);
  }

  return (
    <textarea
      ref={input}
      className="cells-input"
      data-editing={editing}
      aria-label={label}
      aria-describedby={describedBy}
      style={style}
      rows={1}
      wrap="off"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={typed ?? cell}
      onChange={(event) => onTyped(event.currentTarget.value)}
      onFocus={(event) => editing || event.currentTarget.select()}
      onBlur={commit}
      onKeyDown={(event) => !event.nativeEvent.isComposing && act(event) && event.preventDefault()}
      onCopy={copy}
      onCut={copy}
      onPaste={paste}
    />
  );
}
