import { useStore } from '@nanostores/react';
import { Undo2 } from 'lucide';
import { type ReactElement, useMemo, useRef, useState } from 'react';
import { getDraftProduct, productItem, saveDraftProduct } from '../../../../shared/api/catalogue/admin.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { type Fault, isError, type Path } from '../../../../shared/catalogue/fault.ts';
import { placeInProduct } from '../../../../shared/catalogue/place.ts';
import { withValue } from '../../../../shared/catalogue/rename.ts';
import { withBook } from '../../../../shared/pricing/book.ts';
import type { Product } from '../../../../shared/pricing/catalogue.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { $route, navigate, setQuery } from '../../core/router.ts';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SaveIndicator } from '../../kit/SaveIndicator.tsx';
import { Tabs } from '../../kit/Tabs.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { isTroubled, SaveTrouble } from '../SaveTrouble.tsx';
import '../catalogue.css';
import { askToRemove, useDraftItem } from '../draft-item.ts';
import { type FindingLine, Findings } from '../Findings.tsx';
import { itemLink, PRODUCTS, VERSIONS } from '../links.ts';
import { Bench } from './Bench.tsx';
import { DrawingTab } from './DrawingTab.tsx';
import { type Editor, EditorContext } from './editor.ts';
import { GeneralTab } from './GeneralTab.tsx';
import { ListsTab } from './ListsTab.tsx';
import { MeasuringTab } from './MeasuringTab.tsx';
import { PriceTab } from './PriceTab.tsx';
import { useCheck } from './useCheck.ts';
import './products.css';
import { RulesTab } from './RulesTab.tsx';
import { StepsTab } from './StepsTab.tsx';
import { texts } from './texts.ts';

const MAX_UNDO = 100;
const MAX_LISTED = 8;
const TABS = Object.keys(texts.tabs) as (keyof typeof texts.tabs)[];
const PANELS = {
  features: StepsTab,
  option_lists: ListsTab,
  rules: RulesTab,
  price: PriceTab,
  drawing: DrawingTab,
  measuring: MeasuringTab,
};

const tabOf = ([key]: Path): (typeof TABS)[number] => TABS.find((tab) => tab === key) ?? 'general';

function readPath(text: string | null): Path {
  try {
    return [JSON.parse(text ?? '[]')].flat();
  } catch {
    return [];
  }
}

export default function EditorPage({ params: { slug = '' } }: PageProps): ReactElement {
  return (
    <Loaded query={useQuery(getDraftProduct, { slug })}>
      {(loaded) => <ProductEditor slug={slug} loaded={loaded} />}
    </Loaded>
  );
}

function ProductEditor({ slug, loaded }: { slug: string; loaded: OutputOf<typeof getDraftProduct> }): ReactElement {
  const item = productItem(slug);
  const draft = useDraftItem(item, { content: loaded.product, revision: loaded.revision }, (product, revision) =>
    api(saveDraftProduct, { slug, revision, product }),
  );
  const product = draft.values.content;
  const title = product.title || slug;
  const [grids, setGrids] = useState(loaded.grids);
  const book = useMemo(() => ({ ...loaded.book, grids }), [loaded.book, grids]);
  const { faults, ...tried } = useCheck(product, book);
  const opened = readPath(useStore($route).query.get('plek'));
  const remove = useAction(async () => (await askToRemove(item, title, await draft.settle())) && navigate(PRODUCTS));

  const history = useRef<{ product: Product; typedAt?: string }[]>([]);
  const joins = useRef(0);
  if (joins.current !== draft.joins) [joins.current, history.current] = [draft.joins, []];
  // An upload ends after later edits, so it must not start from the product of its own render.
  const latest = (): Product => draft.$values.get().content;
  function replace(next: Product, typedAt?: string): void {
    const typingOn = typedAt && history.current.at(-1)?.typedAt === typedAt;
    if (!typingOn) history.current = [...history.current, { product: latest(), typedAt }].slice(-MAX_UNDO);
    draft.change({ content: next });
  }
  function undo(): void {
    const before = history.current.pop();
    if (before) draft.change({ content: before.product });
  }
  const editor: Editor = {
    product,
    written: withBook(product, book),
    grids,
    units: new Map(Object.entries(loaded.units)),
    faults,
    opened,
    open: (path) => setQuery({ plek: JSON.stringify(path) }),
    set: (path, value) =>
      replace(withValue(latest(), path, value), typeof value === 'object' ? undefined : path.join()),
    replace,
    addGrid: (name, grid) => setGrids({ ...grids, [name]: grid }),
  };

  const errors = faults.filter(isError);
  const listed = errors.length > 0 ? errors : faults;
  const line = ({ path, cause }: Fault): FindingLine => ({
    place: placeInProduct(product, path).join(' › '),
    message: cause.nl,
    href: itemLink(item, path),
  });
  const tab = tabOf(opened);
  const Panel = tab === 'general' ? null : PANELS[tab];
  const conflict = draft.state.status === 'conflict';
  const tabs = TABS.map((key) => ({
    key,
    label: (
      <>
        {texts.tabs[key]}
        {errors.some(({ path }) => tabOf(path) === key) && (
          <span className="editor-dot" role="img" aria-label={texts.error} />
        )}
      </>
    ),
  }));

  return (
    <EditorContext.Provider value={editor}>
      <PageHeader
        title={title}
        badge={!isTroubled(draft) && <SaveIndicator autosave={draft} />}
        back={{ href: PRODUCTS, label: texts.title }}
      >
        <Button icon={Undo2} disabled={conflict || history.current.length === 0} onClick={undo}>
          {texts.undo}
        </Button>
        <LinkButton variant="primary" href={VERSIONS}>
          {texts.toPublish}
        </LinkButton>
      </PageHeader>
      <SaveTrouble draft={draft} />
      <div className="editor">
        <fieldset disabled={conflict}>
          <Tabs label={texts.sections} tabs={tabs} value={tab} onValue={(key) => editor.open([key])}>
            {Panel ? <Panel /> : <GeneralTab onRemove={() => remove.run()} />}
          </Tabs>
        </fieldset>
        <div className="editor-side stack">
          <Findings
            tone={errors.length > 0 ? 'danger' : 'warning'}
            title={(errors.length > 0 ? texts.errors : texts.warnings)(listed.length)}
            lines={listed.slice(0, MAX_LISTED).map(line)}
          />
          <Bench {...tried} />
        </div>
      </div>
    </EditorContext.Provider>
  );
}
