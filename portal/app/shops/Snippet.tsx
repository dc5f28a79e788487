import { Copy } from 'lucide';
import { type ReactElement, useRef, useState } from 'react';
import type { ProductCard } from '../../../shared/api/lines/products.ts';
import type { ShopSettings } from '../../../shared/api/shops/shops.ts';
import { escapeHtml } from '../../../shared/text/html.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select, TextArea } from '../../../widget/ui/Field.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Card } from '../kit/Card.tsx';
import { toast } from '../kit/toast.tsx';
import { texts } from './texts.ts';

function snippetOf({ key, server }: ShopSettings, product: string, drawer: boolean): string {
  const api = escapeHtml(server || location.origin);
  const common = `shop="${key}" api="${api}"`;
  const configurator = `<lamel-configurator ${common}${product && ` product="${escapeHtml(product)}"`}></lamel-configurator>`;
  const cart = `<lamel-cart ${common}${drawer ? ' variant="drawer"' : ''}></lamel-cart>`;
  return [
    `<script src="${api}/widget.js" defer></script>`,
    ...(drawer ? [cart, configurator] : [configurator, cart]),
  ].join('\n');
}

export function Snippet({ shop, offered }: { shop: ShopSettings; offered: ProductCard[] }): ReactElement {
  const [chosen, setChosen] = useState('');
  const [variant, setVariant] = useState('');
  const code = useRef<HTMLTextAreaElement>(null);
  const product = offered.some(({ slug }) => slug === chosen) ? chosen : '';
  const snippet = snippetOf(shop, product, variant === 'drawer');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(snippet);
      toast.success(texts.copied);
    } catch {
      code.current?.select();
      toast.error(texts.copyFailed);
    }
  }
  return (
    <Card title={texts.snippet} subtitle={texts.snippetText}>
      {shop.origins.length === 0 && <Notice tone="warning">{texts.notAllowedYet}</Notice>}
      <div className="fields">
        <Select label={texts.startWith} value={product} onValue={setChosen}>
          <option value="">{texts.anyProduct}</option>
          {offered.map(({ slug, title }) => (
            <option key={slug} value={slug}>
              {title}
            </option>
          ))}
        </Select>
        <Select label={texts.cart} value={variant} onValue={setVariant}>
          <option value="">{texts.cartInPlace}</option>
          <option value="drawer">{texts.cartAsDrawer}</option>
        </Select>
      </div>
      <TextArea ref={code} className="shop-code" label={texts.code} hideLabel readOnly rows={4} value={snippet} />
      <div className="row row-between">
        <p className="muted small">
          {texts.key}: <code>{shop.key}</code>. {texts.keyText}
        </p>
        <Button icon={Copy} onClick={copy}>
          {texts.copy}
        </Button>
      </div>
    </Card>
  );
}
