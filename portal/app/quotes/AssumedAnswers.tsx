import { Check, Pencil } from 'lucide';
import type { ReactElement } from 'react';
import type { Line } from '../../../shared/api/line.ts';
import { changeQuoteLines } from '../../../shared/api/quotes/quote-lines.ts';
import { assumedOf } from '../../../shared/quotes/assumed.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { enterQuoteMode } from '../cart/quote-mode.ts';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { Card } from '../kit/Card.tsx';
import { Facts } from '../kit/Facts.tsx';
import { LineName } from '../kit/LinesTable.tsx';
import { lineTexts } from '../kit/texts.ts';
import { useAction } from '../kit/useAction.ts';
import { assumedTexts as texts } from './assumed-texts.ts';
import type { Editor } from './useEditor.ts';

/** What a website or the kiosk filled in for the customer, for the adviser to go through with them. */
export function AssumedAnswers({ editor }: { editor: Editor }): ReactElement | null {
  const { quote, draft, form, locked, step } = editor;
  const confirm = useAction((ids: string[]) =>
    editor.write((basis) => api(changeQuoteLines, { ...basis, lines: ids.map((id) => ({ id, assumed: [] })) })),
  );
  const edit = useAction(({ product, id }: Line) =>
    form.enqueue(async () => {
      enterQuoteMode({ id: quote.id, number: quoteNumber(quote) });
      navigate(`/product/${product}?regel=${encodeURIComponent(id)}`);
    }),
  );
  const lines = draft.order_items.filter((line) => assumedOf(line).length > 0);
  if (locked || step === 2 || lines.length === 0) return null;

  return (
    <Card
      title={texts.title}
      subtitle={texts.subtitle}
      footer={
        lines.length > 1 && (
          <Button icon={Check} busy={confirm.busy} onClick={() => confirm.run(lines.map(({ id }) => id))}>
            {texts.confirmAll(lines.length)}
          </Button>
        )
      }
    >
      {lines.map((line) => {
        const title = [line.title, line.reference].filter(Boolean).join(': ');
        return (
          <section key={line.id} className="stack" aria-label={title}>
            <LineName line={{ ...line, title, assumed: undefined }} />
            <Facts columns={3} facts={assumedOf(line).map(({ title, value }) => [title, value])} />
            <div className="row">
              <Button icon={Check} busy={confirm.busy} onClick={() => confirm.run([line.id])}>
                {texts.confirm}
              </Button>
              <Button variant="ghost" icon={Pencil} onClick={() => edit.run(line)}>
                {lineTexts.edit}
              </Button>
            </div>
          </section>
        );
      })}
    </Card>
  );
}
