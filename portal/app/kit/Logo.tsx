import type { ReactElement } from 'react';
import { useSettings } from '../core/settings.ts';
import { frameTexts as texts } from './frame-texts.ts';
import mark from './logo.svg?no-inline';

/** The manufacturer's own logo, or else our mark with their name. */
export function Logo(): ReactElement {
  const settings = useSettings();
  if (settings?.header_logo) return <img className="logo-own" src={settings.header_logo} alt={settings.site_name} />;
  return (
    <span className="logo">
      <img src={mark} alt={settings ? '' : texts.brand} width={28} height={28} />
      {settings?.site_name}
    </span>
  );
}
