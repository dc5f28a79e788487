import { ChevronDown } from 'lucide';
import type { ReactElement } from 'react';
import type { PartCategory } from '../../../../shared/api/lines/parts.ts';
import { Select } from '../../../../widget/ui/Field.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { texts } from './texts.ts';

interface CategoriesProps {
  categories: PartCategory[];
  /** The chosen category's id; empty for all parts. */
  value: string;
  onValue(id: string): void;
}

const holds = (category: PartCategory, id: string): boolean =>
  category.id === id || category.all_children.some((child) => holds(child, id));

function Branch({
  category,
  value,
  onValue,
}: Omit<CategoriesProps, 'categories'> & { category: PartCategory }): ReactElement {
  const { id, name, count, all_children } = category;
  const open = all_children.length > 0 ? holds(category, value) : undefined;
  return (
    <li>
      <div className="menu-row">
        <button
          type="button"
          className="menu-item"
          aria-current={id === value || undefined}
          aria-expanded={open}
          onClick={() => onValue(id)}
        >
          <span className="menu-name">{name}</span>
          <span className="muted small">{count}</span>
          {open === undefined ? <span className="parts-leaf" /> : <Icon icon={ChevronDown} size={16} />}
        </button>
      </div>
      {open && (
        <ul className="menu">
          {all_children.map((child) => (
            <Branch key={child.id} category={child} value={value} onValue={onValue} />
          ))}
        </ul>
      )}
    </li>
  );
}

const options = (categories: PartCategory[], above: string[]): ReactElement[] =>
  categories.flatMap(({ id, name, all_children }) => [
    <option key={id} value={id}>
      {[...above, name].join(' › ')}
    </option>,
    ...options(all_children, [...above, name]),
  ]);

/** A tree beside the table, or on a narrow screen a list above it. */
export function Categories({ categories, value, onValue }: CategoriesProps): ReactElement {
  const count = categories.reduce((sum, category) => sum + category.count, 0);
  const all = { id: '', name: texts.all, count, all_children: [], articles: [] };
  return (
    <>
      <nav className="parts-tree" aria-label={texts.categories}>
        <ul className="menu">
          {[all, ...categories].map((category) => (
            <Branch key={category.id} category={category} value={value} onValue={onValue} />
          ))}
        </ul>
      </nav>
      <Select className="parts-select" label={texts.category} hideLabel value={value} onValue={onValue}>
        {options([all, ...categories], [])}
      </Select>
    </>
  );
}
