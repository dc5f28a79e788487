import { Editor, type Extensions } from '@tiptap/core';
import Image from '@tiptap/extension-image';
import StarterKit from '@tiptap/starter-kit';
import { type ReactElement, useLayoutEffect, useReducer, useRef, useState } from 'react';
import { type ControlProps, Field } from '../../../../widget/ui/Field.tsx';
import './content-admin.css';
import { EditorToolbar } from './EditorToolbar.tsx';

interface RichTextProps {
  label: string;
  /** HTML. It is read once; the editor holds the text from then on. */
  value: string;
  onValue(html: string): void;
  error?: string;
  /** Only bold, italic and links. */
  short?: boolean;
}

/** What the server's `sanitise` keeps, so that a pasted text looks here as it will to a dealer. */
function extensionsFor(short: boolean): Extensions {
  const inline = { code: false, codeBlock: false, link: { openOnClick: false, defaultProtocol: 'https' } } as const;
  if (short) {
    const blocks = { heading: false, blockquote: false, horizontalRule: false } as const;
    return [StarterKit.configure({ ...inline, ...blocks })];
  }
  return [
    StarterKit.configure({ ...inline, heading: { levels: [2, 3] } }),
    Image.extend({ parseHTML: () => [{ tag: 'img[src^="/storage/picture/"]' }], addInputRules: () => [] }),
  ];
}

function Surface({
  label,
  value,
  onValue,
  short = false,
  control,
}: RichTextProps & { control: ControlProps }): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef({ value, onValue });
  latest.current = { value, onValue };
  const [editor, setEditor] = useState<Editor | null>(null);
  const [, redraw] = useReducer((count: number) => count + 1, 0);

  useLayoutEffect(() => {
    const made = new Editor({
      element: host.current,
      extensions: extensionsFor(short),
      content: latest.current.value,
      // The portal's Content-Security-Policy allows no style element.
      injectCSS: false,
      onUpdate: ({ editor: changed }) => latest.current.onValue(changed.getHTML()),
      onTransaction: redraw,
    });
    setEditor(made);
    return () => made.destroy();
  }, [short]);

  const { id, 'aria-invalid': invalid, 'aria-describedby': note = '' } = control;
  // Before the form looks for its first wrong field.
  useLayoutEffect(() => {
    const attributes = { id, class: 'prose', role: 'textbox', 'aria-multiline': 'true', 'aria-label': label };
    editor?.setOptions({
      editorProps: { attributes: { ...attributes, 'aria-invalid': String(invalid), 'aria-describedby': note } },
    });
  }, [editor, id, label, invalid, note]);

  return (
    <div className="content-editor" data-short={short}>
      <EditorToolbar editor={editor} short={short} />
      <div ref={host} />
    </div>
  );
}

/** A text with headings, lists, links and pictures, for staff who know no HTML. */
export function RichText(props: RichTextProps): ReactElement {
  return (
    <Field label={props.label} error={props.error}>
      {(control) => <Surface {...props} control={control} />}
    </Field>
  );
}
