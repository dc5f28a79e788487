import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide';
import { type ReactElement, useMemo, useState } from 'react';
import { newId } from '../../../../shared/api/client.ts';
import { ALL_PRODUCTS, getStaffMenu, type StaffMenu, saveMenu } from '../../../../shared/api/content/site-admin.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { confirm } from '../../kit/confirm.tsx';
import { Form } from '../../kit/Form.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useForm } from '../../kit/useForm.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { MenuItemDialog } from './MenuItemDialog.tsx';
import { type MenuRow, move, put, toItems, toRows, under, without } from './menu-rows.ts';
import { SaveBar } from './SaveBar.tsx';
import { menuTexts, texts } from './texts.ts';

interface LevelProps {
  rows: MenuRow[];
  parent: string;
  destinations: StaffMenu['destinations'];
  onRows(rows: MenuRow[]): void;
  onEdit(row: MenuRow): void;
}

/** Where an item leads, unless its name says so. */
function noteOn({ name, link }: MenuRow, destinations: StaffMenu['destinations']): string | false {
  if (!link) return menuTexts.group;
  if (link === ALL_PRODUCTS) return menuTexts.perProduct;
  const place = destinations.find((known) => known.link === link)?.name ?? link;
  return place !== name && menuTexts.leadsTo(place);
}

function Level(props: LevelProps): ReactElement | null {
  const { rows, parent, destinations, onRows, onEdit } = props;
  const level = under(rows, parent);
  if (level.length === 0) return null;
  const look = { variant: 'ghost', small: true } as const;
  return (
    <ul className="plain-list content-menu">
      {level.map((row, place) => (
        <li key={row.key}>
          <div className="content-menu-row">
            <span className="row">
              <strong>{row.name}</strong>
              <span className="muted small">{noteOn(row, destinations)}</span>
              {row.roles.length > 0 && <Badge>{menuTexts.onlyFor(row.roles)}</Badge>}
            </span>
            {/* Not `disabled`, which would send the focus elsewhere when a row reaches the end. */}
            <Button
              {...look}
              icon={ArrowUp}
              label={menuTexts.up(row.name)}
              aria-disabled={place === 0}
              onClick={() => onRows(move(rows, row, -1))}
            />
            <Button
              {...look}
              icon={ArrowDown}
              label={menuTexts.down(row.name)}
              aria-disabled={place === level.length - 1}
              onClick={() => onRows(move(rows, row, 1))}
            />
            <Button {...look} icon={Pencil} label={menuTexts.editNamed(row.name)} onClick={() => onEdit(row)} />
            <Button
              {...look}
              icon={Trash2}
              label={texts.removeNamed(row.name)}
              onClick={() => onRows(without(rows, row))}
            />
          </div>
          <Level {...props} parent={row.key} />
        </li>
      ))}
    </ul>
  );
}

function MenuForm({ stored, onSaved }: { stored: StaffMenu; onSaved(menu: StaffMenu): void }): ReactElement {
  const [editing, setEditing] = useState<MenuRow | null>(null);
  const initial = useMemo(() => ({ rows: toRows(stored.items) }), [stored]);
  const form = useForm({
    draft: 'menu',
    initial,
    submit: async (_, { edited }): Promise<void> =>
      saved(
        await api(
          saveMenu,
          edited(({ rows }) => ({ items: toItems(rows) })),
        ),
      ),
  });
  const { rows } = form.values;
  const setRows = (next: MenuRow[]): void => form.set({ rows: next });

  function saved(menu: StaffMenu): void {
    onSaved(menu);
    form.reset({ rows: toRows(menu.items) });
    toast.success(texts.saved);
  }
  const reset = useAction(async () => {
    if (await confirm({ text: menuTexts.resetQuestion, danger: true })) saved(await api(saveMenu, { items: null }));
  });

  return (
    <div className="stack narrow">
      <div className="row row-between">
        <Button icon={Plus} onClick={() => setEditing({ key: newId(), parent: '', name: '', link: '', roles: [] })}>
          {menuTexts.add}
        </Button>
        <Button variant="ghost" onClick={() => reset.run()}>
          {menuTexts.reset}
        </Button>
      </div>
      <Form form={form}>
        <div className="card">
          <Level rows={rows} parent="" destinations={stored.destinations} onRows={setRows} onEdit={setEditing} />
        </div>
        <SaveBar changed={form.changed} busy={form.busy} onUndo={() => form.reset()} />
      </Form>
      {editing && (
        <MenuItemDialog
          row={editing}
          rows={rows}
          destinations={stored.destinations}
          onApply={(row) => setRows(put(rows, row))}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}

export default function MenuPage(): ReactElement {
  const query = useQuery(getStaffMenu, {});
  return (
    <>
      <PageHeader title={menuTexts.title} subtitle={menuTexts.subtitle} />
      <Loaded query={query} lines={10}>
        {(stored) => <MenuForm stored={stored} onSaved={query.set} />}
      </Loaded>
    </>
  );
}
