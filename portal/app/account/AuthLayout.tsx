import type { ReactElement, ReactNode } from 'react';
import { Logo } from '../shell/Logo.tsx';
import './auth.css';
import { texts } from './texts.ts';

/** The frame of the pages before the login. */
export function AuthLayout({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <main className="auth">
      <div className="auth-form stack">
        <Logo />
        <div className="auth-title">
          <h1>{title}</h1>
          {text && <p className="muted">{text}</p>}
        </div>
        {children}
      </div>
      <div className="auth-art" aria-hidden="true">
        <p>{texts.pitch}</p>
      </div>
    </main>
  );
}
