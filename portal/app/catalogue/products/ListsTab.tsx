import { Plus, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { codeFor, renameList } from '../../../../shared/catalogue/rename.ts';
import { sheetUses } from '../../../../shared/catalogue/uses.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { NameField } from '../forms/fields.tsx';
import { Fold } from '../forms/ItemList.tsx';
import { texts as common } from '../texts.ts';
import { useEditor } from './editor.ts';
import { Options } from './Options.tsx';
import { SharedButton } from './SharedButton.tsx';
import { texts } from './texts.ts';

const words = texts.lists;

export function ListsTab(): ReactElement {
  const { product, book, set, replace, open } = useEditor();
  const lists = Object.entries(product.option_lists ?? {});
  // One of the same name would hide the catalogue's.
  const taken = Object.keys({ ...product.option_lists, ...book.lists });
  const uses = sheetUses({ products: [product], lists: book.lists, tables: book.tables });
  const shared = (['list', 'table'] as const).flatMap((kind) =>
    [...uses[`${kind}s`]].flatMap(([name, { products }]) => (products.length > 0 ? [[kind, name] as const] : [])),
  );
  function add(): void {
    const path = ['option_lists', codeFor(words.fresh, taken, ' ')];
    set(path, []);
    open(path);
  }
  function rename(old: string, name: string): void {
    replace(renameList(product, old, name));
    open(['option_lists', name]);
  }
  return (
    <>
      <p className="muted small">{words.intro}</p>
      {lists.length > 0 && (
        <ul className="editor-items plain-list">
          {lists.map(([name, options], index) => {
            const path = ['option_lists', name];
            const users = product.features.filter((step) => step.options === name);
            const summary = [texts.steps.options(options.length), words.usedBy(users.map(({ title }) => title))];
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: its name changes while it is edited
              <Fold key={index} path={path} heading={{ title: name, summary }}>
                {() => (
                  <>
                    <NameField label={texts.name} value={name} taken={taken} onRename={(to) => rename(name, to)} />
                    <Options path={path} before={users[0] && product.features.indexOf(users[0])} />
                    {users.length === 0 && (
                      <div className="row row-end">
                        <Button
                          small
                          icon={Trash2}
                          aria-label={common.removeNamed(name)}
                          onClick={() => set(path, undefined)}
                        >
                          {common.remove}
                        </Button>
                      </div>
                    )}
                  </>
                )}
              </Fold>
            );
          })}
        </ul>
      )}
      <div className="row">
        <Button icon={Plus} onClick={add}>
          {words.add}
        </Button>
      </div>
      {shared.length > 0 && (
        <>
          <div className="editor-section">
            <h2>{words.shared}</h2>
            <p className="muted small">{words.sharedIntro}</p>
          </div>
          <div className="row">
            {shared.map(([kind, name]) => (
              <SharedButton key={kind + name} kind={kind} name={name}>
                {name}
              </SharedButton>
            ))}
          </div>
        </>
      )}
    </>
  );
}
