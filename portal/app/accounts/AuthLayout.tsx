import type { ReactElement, ReactNode } from 'react';
import { telLink, whatsappLink } from '../../../shared/text/phone.ts';
import { useSettings } from '../core/settings.ts';
import { Logo } from '../kit/Logo.tsx';
import './auth.css';
import { texts } from './texts.ts';

interface AuthLayoutProps {
  title: string;
  text?: string;
  children: ReactNode;
}

/** The frame of the pages before the login. */
export function AuthLayout({ title, text, children }: AuthLayoutProps): ReactElement {
  const settings = useSettings();
  const image = settings?.login_bg_image;
  const mail = settings?.login_page_mail || settings?.contact_email;
  const { contact_tel: phone, contact_whatsapp: whatsapp } = settings ?? {};
  return (
    <main className="auth">
      <div className="auth-side">
        <div className="auth-form stack">
          <Logo />
          <div className="auth-title">
            <h1>{title}</h1>
            {text && <p className="muted">{text}</p>}
          </div>
          {children}
        </div>
        <p className="auth-contact muted small">
          {(phone || whatsapp || mail) && <span>{texts.help}</span>}
          {phone && <a href={telLink(phone)}>{phone}</a>}
          {whatsapp && <a href={whatsappLink(whatsapp)}>{texts.whatsapp}</a>}
          {mail && <a href={`mailto:${mail}`}>{mail}</a>}
        </p>
      </div>
      <div className="auth-art" aria-hidden="true">
        {image ? <img src={image} alt="" loading="lazy" /> : <p>{texts.pitch}</p>}
      </div>
    </main>
  );
}
