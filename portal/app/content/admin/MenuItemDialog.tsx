import type { ReactElement } from 'react';
import { MENU_ROLES, type StaffMenu } from '../../../../shared/api/content/site-admin.ts';
import { Checkbox, Select, TextField } from '../../../../widget/ui/Field.tsx';
import { readLink } from '../../core/read-link.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { useForm } from '../../kit/useForm.ts';
import { type MenuRow, under } from './menu-rows.ts';
import { editorTexts, menuTexts } from './texts.ts';

const OTHER = 'other';

interface MenuItemDialogProps {
  row: MenuRow;
  rows: MenuRow[];
  destinations: StaffMenu['destinations'];
  onApply(row: MenuRow): void;
  onClose(): void;
}

export function MenuItemDialog({ row, rows, destinations, onApply, onClose }: MenuItemDialogProps): ReactElement {
  const nameOf = (link: string): string | undefined => destinations.find((known) => known.link === link)?.name;
  const listed = row.link === '' || nameOf(row.link) !== undefined;
  const form = useForm({
    initial: { ...row, link: listed ? row.link : OTHER, address: listed ? '' : row.link },
    validate: ({ name, link, address, parent }) => ({
      name: !name.trim() && menuTexts.nameMissing,
      address: link === OTHER && !readLink(address, location.origin) && editorTexts.addressInvalid,
      link: !link && !!parent && menuTexts.groupInGroup,
    }),
    async submit({ address, ...values }): Promise<void> {
      onApply({ ...values, link: values.link === OTHER ? (readLink(address, location.origin) ?? '') : values.link });
      onClose();
    },
  });
  const { name, link, roles } = form.values;
  // The name follows the page until it is typed over.
  const choose = (to: string): void =>
    form.set({ link: to, ...((!name || name === nameOf(link)) && { name: nameOf(to) ?? '' }) });
  const parents = under(rows, row.key).length > 0 ? [] : under(rows, '').filter(({ key }) => key !== row.key);

  return (
    <FormDialog
      title={rows.includes(row) ? menuTexts.edit : menuTexts.add}
      form={form}
      submitLabel={editorTexts.apply}
      onClose={onClose}
    >
      <Select label={menuTexts.destination} {...form.field('link')} onValue={choose}>
        <option value="">{menuTexts.group}</option>
        {destinations.map((known) => (
          <option key={known.link} value={known.link}>
            {known.name}
          </option>
        ))}
        <option value={OTHER}>{menuTexts.other}</option>
      </Select>
      {link === OTHER && (
        <TextField label={editorTexts.address} hint={editorTexts.addressHint} {...form.field('address')} />
      )}
      <div className="fields">
        <TextField label={menuTexts.name} maxLength={60} {...form.field('name')} />
        <Select label={menuTexts.parent} {...form.field('parent')}>
          <option value="">{menuTexts.top}</option>
          {parents.map((parent) => (
            <option key={parent.key} value={parent.key}>
              {parent.name}
            </option>
          ))}
        </Select>
      </div>
      <fieldset>
        <legend className="field-label">{menuTexts.roles}</legend>
        {MENU_ROLES.map((role) => (
          <Checkbox
            key={role}
            label={role}
            checked={roles.includes(role)}
            onValue={(on) =>
              form.set({ roles: MENU_ROLES.filter((each) => (each === role ? on : roles.includes(each))) })
            }
          />
        ))}
        <p className="field-hint">{menuTexts.rolesHint}</p>
      </fieldset>
    </FormDialog>
  );
}
