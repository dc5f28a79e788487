import { useStore } from '@nanostores/react';
import { FileJson } from 'lucide';
import type { ReactElement } from 'react';
import { adminIntegrations, dealerIntegrations } from '../../../shared/api/integrations/integrations.ts';
import { ConfirmLoginHost } from '../accounts/confirm-login.tsx';
import { $route } from '../core/router.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { TokensCard } from './TokensCard.tsx';
import { texts } from './texts.ts';
import { WebhooksCard } from './WebhooksCard.tsx';
import './integrations.css';

export default function IntegrationsPage(): ReactElement {
  const calls = useStore($route).path.startsWith('/beheer/') ? adminIntegrations : dealerIntegrations;
  const query = useQuery(calls.overview, {});
  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <LinkButton icon={FileJson} href="/api/openapi.json" target="_blank">
          {texts.openApi}
        </LinkButton>
      </PageHeader>
      <Loaded query={query}>
        {({ tokens, webhooks }) => (
          <>
            <TokensCard calls={calls} tokens={tokens} onChanged={query.reload} />
            <WebhooksCard calls={calls} webhooks={webhooks} onChanged={query.reload} />
          </>
        )}
      </Loaded>
      <ConfirmLoginHost />
    </>
  );
}
