import type { ComponentProps, ReactElement } from 'react';
import { type ButtonLook, buttonClass } from '../../../widget/ui/Button.tsx';
import { classes } from '../../../widget/ui/classes.ts';
import { Icon } from '../../../widget/ui/Icon.tsx';

/** A link that looks like a button. */
export function LinkButton(props: ButtonLook & ComponentProps<'a'> & { href: string }): ReactElement {
  const { variant, small, wide, icon, label, className, children, href, ...rest } = props;
  return (
    <a
      href={href}
      className={classes(buttonClass(props, !children), className)}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon icon={icon} size={small ? 16 : 18} />}
      {children}
    </a>
  );
}
