import { Plus, Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { codeFor, renameList } from '../../../../shared/catalogue/rename.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { texts as common } from '../texts.ts';
import { useEditor } from './editor.ts';
import { NameField } from './fields.tsx';
import { Fold } from './ItemList.tsx';
import { Options } from './Options.tsx';
import { texts } from './texts.ts';

const words = texts.lists;

export function ListsTab(): ReactElement {
  const { product, set, replace, open } = useEditor();
  const lists = Object.entries(product.option_lists ?? {});
  const names = lists.map(([name]) => name);
  function add(): void {
    const path = ['option_lists', codeFor(words.fresh, names, ' ')];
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
                    <NameField label={texts.name} value={name} taken={names} onRename={(to) => rename(name, to)} />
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
    </>
  );
}
