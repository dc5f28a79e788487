import { Package, Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Line } from '../../../shared/api/line.ts';
import { addQuoteLines, removeQuoteLines } from '../../../shared/api/quotes/quote-lines.ts';
import { isMixed } from '../../../shared/pricing/vat.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { lineKey, lineValues } from '../../../shared/quotes/values.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { enterQuoteMode } from '../cart/quote-mode.ts';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { type LineActions, LineDialog } from '../kit/LineDetails.tsx';
import { LinesTable } from '../kit/LinesTable.tsx';
import { useAction } from '../kit/useAction.ts';
import { ChangeManyButton } from './ChangeManyButton.tsx';
import { EditableLine } from './EditableLine.tsx';
import { Impressions } from './impressions/Impressions.tsx';
import { PriceLines } from './PriceLines.tsx';
import { rateTexts, productTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';
import { QuoteRates } from './VatRate.tsx';

export function ProductsStep({ editor }: { editor: Editor }): ReactElement {
  const { quote, draft, form, locked } = editor;
  const [openId, setOpenId] = useState<string | null>(null);
  const lines = draft.order_items;
  const open = lines.find(({ id }) => id === openId);

  // What is typed here is saved first, so that the configurator starts from it.
  const leave = useAction((to: string) =>
    form.enqueue(async () => {
      enterQuoteMode({ id: quote.id, number: quoteNumber(quote) });
      navigate(to);
    }),
  );
  const duplicate = useAction((line: Line, { idempotencyKey: id }) =>
    editor.write((basis) => api(addQuoteLines, { ...basis, lines: [{ ...line, id }] })),
  );
  const remove = useAction(async ({ id, title, reference }: Line) => {
    if (
      await confirm({ title: texts.removeQuestion, text: [title, reference].filter(Boolean).join(': '), danger: true })
    )
      await editor.write((basis) => api(removeQuoteLines, { ...basis, ids: [id] }));
  });
  const actions: LineActions<Line> = {
    onEdit: ({ product, id }) => leave.run(`/product/${product}?regel=${encodeURIComponent(id)}`),
    onDuplicate: duplicate.run,
    onRemove: remove.run,
  };
  const add = (
    <Button icon={Plus} busy={leave.busy} onClick={() => leave.run('/')}>
      {lines.length > 0 ? texts.add : texts.addFirst}
    </Button>
  );

  function list(): ReactElement {
    if (locked) {
      const rate = { title: texts.vat, cell: (line: Line) => rateTexts.percent(line.consumer_vat_percent) };
      const columns = isMixed(quote.totals) ? [rate] : [];
      return <LinesTable lines={lines} columns={columns} cents={(line) => line.consumer_cents} />;
    }
    if (lines.length === 0) {
      return (
        <EmptyState icon={Package} title={texts.empty} text={texts.emptyHint}>
          {add}
        </EmptyState>
      );
    }
    return (
      <ul className="plain-list quote-lines" aria-label={texts.title}>
        {lines.map((line) => (
          <EditableLine
            key={line.id}
            line={line}
            asksMounting={quote.asks_mounting.includes(line.product)}
            standardRate={editor.ratesShown ? quote.consumer_vat_percent : null}
            onOpen={() => setOpenId(line.id)}
            onChange={(fields) => form.change(lineValues(line.id, fields))}
            errorAt={(field) => form.errors[lineKey(line.id, field)]}
            onDone={() => void form.flush()}
            actions={actions}
          />
        ))}
      </ul>
    );
  }

  return (
    <>
      <Card flush title={texts.title} actions={!locked && lines.length > 0 && add}>
        {list()}
        {!locked && lines.length > 0 && (
          <div className="quote-lines-foot">
            {lines.filter(({ part }) => !part).length > 1 && <ChangeManyButton editor={editor} />}
            <QuoteRates editor={editor} />
          </div>
        )}
      </Card>
      {(!locked || draft.added_prices.length > 0 || draft.discount) && <PriceLines editor={editor} />}
      <Impressions editor={editor} />
      {open && <LineDialog line={open} onClose={() => setOpenId(null)} {...actions} />}
    </>
  );
}
