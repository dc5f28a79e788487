import { Headset, type IconNode, Mail, MessageCircle, Phone } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { telLink, whatsappLink } from '../../../../shared/text/phone.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { useSettings } from '../../core/settings.ts';
import { Card } from '../../kit/Card.tsx';
import { reachable } from './desk-hours.ts';
import { texts } from './texts.ts';

function Way({ icon, href, name, note }: { icon: IconNode; href: string; name: string; note: string }): ReactElement {
  return (
    <a className="desk-way" href={href} target={href.startsWith('https:') ? '_blank' : undefined} rel="noreferrer">
      <Icon icon={icon} />
      <span>
        <strong>{name}</strong>
        <span className="muted small">{note}</span>
      </span>
    </a>
  );
}

const spoken = (time: string): string => time.replace(/^0/, '').replace(':', '.');

/** Shows nothing until staff have entered a way to reach them. */
export function DeskCard(): ReactElement | null {
  const settings = useSettings();
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 60_000);
    return () => clearInterval(timer);
  }, []);
  if (!settings) return null;
  const { contact_tel: phone, contact_email: mail, contact_whatsapp: whatsapp } = settings;
  if (!phone && !mail && !whatsapp) return null;
  const when = reachable(now, settings.contact_opens, settings.contact_closes);
  const [opens, closes] = [spoken(settings.contact_opens), spoken(settings.contact_closes)];
  const named = settings.contact_name !== texts.desk || settings.contact_title || settings.contact_logo;

  return (
    <Card
      className="desk"
      title={texts.desk}
      actions={
        <Badge tone={when === 'now' ? 'success' : 'neutral'}>
          {when === 'now' ? texts.open(closes) : texts.closed(texts.days[when], opens)}
        </Badge>
      }
    >
      {named && (
        <div className="desk-person">
          {settings.contact_logo ? (
            <img className="desk-photo" src={settings.contact_logo} alt="" />
          ) : (
            <span className="desk-photo">
              <Icon icon={Headset} size={22} />
            </span>
          )}
          <div>
            <strong>{settings.contact_name}</strong>
            <p className="muted small">{settings.contact_title}</p>
          </div>
        </div>
      )}
      <div>
        {phone && <Way icon={Phone} href={telLink(phone)} name={phone} note={texts.hours(opens, closes)} />}
        {mail && <Way icon={Mail} href={`mailto:${mail}`} name={mail} note={settings.contact_reply} />}
        {whatsapp && <Way icon={MessageCircle} href={whatsappLink(whatsapp)} name={texts.whatsapp} note={whatsapp} />}
      </div>
    </Card>
  );
}
