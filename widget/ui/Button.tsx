import type { IconNode } from 'lucide';
import type { ComponentProps, ReactElement } from 'react';
import { classes } from './classes.ts';
import { Icon } from './Icon.tsx';

export interface ButtonLook {
  variant?: 'primary' | 'danger' | 'ghost' | 'link';
  small?: boolean;
  /** Fills its container. */
  wide?: boolean;
  icon?: IconNode;
  /** Names a button that shows only its icon. */
  label?: string;
}

export interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** Shows a spinner and ignores clicks. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

export function buttonClass({ variant, small, wide }: ButtonLook, iconOnly: boolean): string {
  return classes('btn', variant && `btn-${variant}`, small && 'btn-small', wide && 'btn-wide', iconOnly && 'btn-icon');
}

export function Button(props: ButtonProps): ReactElement {
  const { variant, small, wide, icon, label, busy, className, children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={classes(buttonClass(props, !children), className)}
      aria-label={label}
      title={label}
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <span className="spinner" /> : icon && <Icon icon={icon} size={small ? 16 : 18} />}
      {children}
    </button>
  );
}
