import type { ChainedCommands, Editor } from '@tiptap/core';
import {
  Bold,
  Heading2,
  Heading3,
  type IconNode,
  Image,
  Italic,
  Link,
  List,
  ListOrdered,
  Redo2,
  TextQuote,
  Undo2,
} from 'lucide';
import { type ComponentType, type KeyboardEvent, type ReactElement, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../../../../widget/ui/Button.tsx';
import { type EditorDialogProps, LinkDialog, PictureDialog } from './EditorDialogs.tsx';
import { editorTexts as texts } from './texts.ts';

interface Tool {
  icon: IconNode;
  label: string;
  /** What the cursor stands in when the button shows as pressed. */
  active?: [name: string, attributes?: object];
  run?(chain: ChainedCommands): ChainedCommands;
  Dialog?: ComponentType<EditorDialogProps>;
}

const INLINE: Tool[] = [
  { icon: Bold, label: texts.bold, active: ['bold'], run: (chain) => chain.toggleBold() },
  { icon: Italic, label: texts.italic, active: ['italic'], run: (chain) => chain.toggleItalic() },
  { icon: Link, label: texts.link, active: ['link'], Dialog: LinkDialog },
];

const heading = (level: 2 | 3): Pick<Tool, 'active' | 'run'> => ({
  active: ['heading', { level }],
  run: (chain) => chain.toggleHeading({ level }),
});

const ALL: Tool[] = [
  ...INLINE,
  { icon: Heading2, label: texts.heading, ...heading(2) },
  { icon: Heading3, label: texts.subheading, ...heading(3) },
  { icon: List, label: texts.bullets, active: ['bulletList'], run: (chain) => chain.toggleBulletList() },
  { icon: ListOrdered, label: texts.numbers, active: ['orderedList'], run: (chain) => chain.toggleOrderedList() },
  { icon: TextQuote, label: texts.quote, active: ['blockquote'], run: (chain) => chain.toggleBlockquote() },
  { icon: Image, label: texts.picture, Dialog: PictureDialog },
  { icon: Undo2, label: texts.undo, run: (chain) => chain.undo() },
  { icon: Redo2, label: texts.redo, run: (chain) => chain.redo() },
];

/** One stop for the Tab key; the arrow keys move within it. */
export function EditorToolbar({ editor, short }: { editor: Editor | null; short: boolean }): ReactElement {
  const tools = short ? INLINE : ALL;
  const [stop, setStop] = useState(0);
  const [open, setOpen] = useState<Tool | null>(null);

  const page = open && editor?.view.dom.closest('main');

  function move(event: KeyboardEvent<HTMLElement>): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) event.currentTarget.querySelectorAll('button')[(stop + step + tools.length) % tools.length]?.focus();
  }

  return (
    <>
      <div className="content-tools" role="toolbar" aria-label={texts.toolbar} onKeyDown={move}>
        {tools.map((tool, place) => (
          <Button
            key={tool.label}
            variant="ghost"
            small
            icon={tool.icon}
            label={tool.label}
            tabIndex={place === stop ? 0 : -1}
            aria-pressed={tool.active && !!editor?.isActive(...tool.active)}
            onFocus={() => setStop(place)}
            // The text keeps its focus and selection.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => (editor && tool.run ? tool.run(editor.chain().focus()).run() : setOpen(tool))}
          />
        ))}
      </div>
      {/* Out of the editor's own form, since forms do not nest. */}
      {editor &&
        page &&
        open?.Dialog &&
        createPortal(<open.Dialog editor={editor} onClose={() => setOpen(null)} />, page)}
    </>
  );
}
