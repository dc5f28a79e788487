import { useStore } from '@nanostores/react';
import { Plus, ReceiptEuro } from 'lucide';
import { type ReactElement, useEffect, useMemo } from 'react';
import { CHARGES_ITEM, getSharedItem, type SharedDetails } from '../../../../shared/api/catalogue/admin.ts';
import { within } from '../../../../shared/catalogue/fault.ts';
import { amountInWords } from '../../../../shared/catalogue/forms/amount.ts';
import { inWords } from '../../../../shared/catalogue/forms/conditions.ts';
import { BLANK } from '../../../../shared/catalogue/forms/terms.ts';
import { withBook } from '../../../../shared/pricing/book.ts';
import type { Charge } from '../../../../shared/pricing/catalogue.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { $route, setQuery } from '../../core/router.ts';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SaveIndicator } from '../../kit/SaveIndicator.tsx';
import { useQuery } from '../../kit/useQuery.ts';
import { type Editing, EditingContext, useOpened } from '../forms/editing.ts';
import { ItemList } from '../forms/ItemList.tsx';
import { VERSIONS } from '../links.ts';
import { isTroubled } from '../SaveTrouble.tsx';
import { SharedBody, UndoButton } from '../sheets/SharedFrame.tsx';
import { useShared } from '../sheets/useShared.ts';
import { texts as common } from '../texts.ts';
import { ChargeForm } from './ChargeForm.tsx';
import { scopeOf } from './scope.ts';
import { texts } from './texts.ts';

export default function ChargesPage(): ReactElement {
  return (
    <Loaded query={useQuery(getSharedItem, { item: CHARGES_ITEM })}>
      {(details) => <Charges details={details} />}
    </Loaded>
  );
}

function Charges({ details }: { details: SharedDetails }): ReactElement {
  const shared = useShared<{ charges: Charge[] }>(CHARGES_ITEM, details);
  const { draft, content, history, book } = shared;
  const { charges } = content;
  const products = useMemo(() => details.products.map((product) => withBook(product, book)), [details, book]);
  // The checks' paths, and so the links, start at the list itself.
  const { opened, open } = useOpened();
  const editing: Editing = {
    document: content,
    written: { features: [], tables: book.tables },
    faults: within(['charges'], shared.faults),
    opened: ['charges', ...opened],
    open: (path) => open(path.slice(1)),
    set: history.set,
    reloadBook: shared.reloadBook,
  };

  function add(slug?: string | null): void {
    const product = products.find((one) => one.slug === slug);
    // Without a product the VAT basis stays open: a wrong guess is 21% off.
    const start = product && { products: [product.slug], prices_include_vat: product.prices_include_vat };
    history.set(['charges'], [...charges, { ...start, amount: BLANK }]);
    open([charges.length]);
  }
  const wanted = useStore($route).query.get('voor');
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, for the product that sent the user here
  useEffect(() => {
    if (!wanted) return;
    setQuery({ voor: null });
    add(wanted);
  }, [wanted]);

  const button = (
    <Button icon={Plus} onClick={() => add()}>
      {texts.add}
    </Button>
  );
  return (
    <EditingContext.Provider value={editing}>
      <PageHeader
        title={texts.title}
        subtitle={texts.subtitle}
        badge={!isTroubled(draft) && <SaveIndicator autosave={draft} />}
      >
        <UndoButton of={shared} />
        <LinkButton variant="primary" href={VERSIONS}>
          {common.toPublish}
        </LinkButton>
      </PageHeader>
      <div className="narrow stack">
        <SharedBody of={shared}>
          <ItemList<Charge>
            path={['charges']}
            copy={(charge) => charge}
            heading={(charge, index) => {
              const { written, lineTerms, totals } = scopeOf(charge, products, editing.written);
              const titles = charge.products?.map(
                (slug) => products.find((one) => one.slug === slug)?.title ?? texts.parts,
              );
              return {
                title: charge.label || texts.named(index + 1),
                summary: [
                  amountInWords(written, totals, charge.amount ?? ''),
                  titles?.join(', ') ?? texts.everything,
                  charge.when && texts.onlyIf(inWords(written, charge.when, lineTerms)),
                ],
              };
            }}
          >
            {(charge, index) => <ChargeForm charge={charge} index={index} products={products} />}
          </ItemList>
          {charges.length > 0 ? (
            <div className="row">{button}</div>
          ) : (
            <Card>
              <EmptyState icon={ReceiptEuro} title={texts.empty} text={texts.emptyText}>
                {button}
              </EmptyState>
            </Card>
          )}
        </SharedBody>
      </div>
    </EditingContext.Provider>
  );
}
