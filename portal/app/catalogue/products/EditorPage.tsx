import { Undo2 } from 'lucide';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { getDraftProduct, productItem, saveDraftProduct } from '../../../../shared/api/catalogue/admin.ts';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import { type Fault, isError, type Path } from '../../../../shared/catalogue/fault.ts';
import { placeInProduct } from '../../../../shared/catalogue/place.ts';
import { withBook } from '../../../../shared/pricing/book.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import type { PageProps } from '../../core/page.ts';
import { navigate } from '../../core/router.ts';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { SaveIndicator } from '../../kit/SaveIndicator.tsx';
import { Tabs } from '../../kit/Tabs.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { isTroubled, SaveTrouble } from '../SaveTrouble.tsx';
import '../catalogue.css';
import { askToRemove, useDraftItem } from '../draft-item.ts';
import { type FindingLine, Findings } from '../Findings.tsx';
import { EditingContext, useHistory, useOpened } from '../forms/editing.ts';
import { texts as formTexts } from '../forms/texts.ts';
import { itemLink, PRODUCTS, VERSIONS } from '../links.ts';
import { texts as common } from '../texts.ts';
import { Bench } from './Bench.tsx';
import { DrawingTab } from './DrawingTab.tsx';
import { type Editor, EditorContext } from './editor.ts';
import { GeneralTab } from './GeneralTab.tsx';
import { ListsTab } from './ListsTab.tsx';
import { CutList, MaterialsTab } from './MaterialsTab.tsx';
import { MeasuringTab } from './MeasuringTab.tsx';
import { PriceTab } from './PriceTab.tsx';
import { useCheck } from './useCheck.ts';
import './products.css';
import { RulesTab } from './RulesTab.tsx';
import { StepsTab } from './StepsTab.tsx';
import { texts } from './texts.ts';
import { useTried } from './useTried.ts';

const MAX_LISTED = 8;
const TABS = Object.keys(texts.tabs) as (keyof typeof texts.tabs)[];
const PANELS = {
  features: StepsTab,
  option_lists: ListsTab,
  rules: RulesTab,
  price: PriceTab,
  materials: MaterialsTab,
  drawing: DrawingTab,
  measuring: MeasuringTab,
};
const ELSEWHERE: Record<string, string | undefined> = {
  advice: 'rules',
  values: 'rules',
  lists: 'option_lists',
  tables: 'option_lists',
};

const tabOf = ([key = '']: Path): (typeof TABS)[number] =>
  TABS.find((tab) => tab === (ELSEWHERE[key] ?? key)) ?? 'general';

export default function EditorPage({ params: { slug = '' } }: PageProps): ReactElement {
  const query = useQuery(getDraftProduct, { slug });
  return (
    <Loaded query={query}>
      {(loaded) => <ProductEditor key={loaded.revision} slug={slug} loaded={loaded} reload={query.reload} />}
    </Loaded>
  );
}

interface EditorProps {
  slug: string;
  loaded: OutputOf<typeof getDraftProduct>;
  reload(): void;
}

function ProductEditor({ slug, loaded, reload }: EditorProps): ReactElement {
  const item = productItem(slug);
  const draft = useDraftItem(item, { content: loaded.product, revision: loaded.revision }, (product, revision) =>
    api(saveDraftProduct, { slug, revision, product }),
  );
  const product = draft.values.content;
  const title = product.title || slug;
  const [around, setAround] = useState(loaded);
  const book = useMemo(() => ({ ...around.book, grids: around.grids }), [around]);
  const written = useMemo(() => withBook(product, book), [product, book]);
  const { faults, ...tried } = useCheck(product, book);
  const history = useHistory(draft);
  const place = useOpened();
  const side = useRef<HTMLDivElement>(null);
  const remove = useAction(
    async () => (await askToRemove(item, title, await draft.settle(), reload)) && navigate(PRODUCTS),
  );

  const reloadBook = (): Promise<void> =>
    api(getDraftProduct, { slug }).then(setAround, (error) => void toast.error(error));
  // The page gets only the parts that the saved product names, and a colleague's change may name new sheets.
  const parts = [...product.price, ...(product.materials ?? [])].flatMap((user) => ('part' in user && user.part) || []);
  const needed = [draft.joins, ...parts].join('\n');
  const fetched = useRef(needed);
  useEffect(() => {
    if (draft.state.status !== 'saved' || fetched.current === needed) return;
    fetched.current = needed;
    void reloadBook();
  });

  const editor: Editor = {
    ...place,
    document: product,
    product,
    written,
    book,
    units: new Map(Object.entries(around.units)),
    charges: around.charges,
    tried: useTried(side, tried.sound),
    faults,
    set: history.set,
    replace: history.replace,
    undo: history.undo,
    settle: draft.settle,
    reloadBook,
  };

  const errors = faults.filter(isError);
  const listed = errors.length > 0 ? errors : faults;
  const line = ({ path, cause }: Fault): FindingLine => {
    const [area, name, ...cell] = path;
    const sheet = area === 'lists' ? `list:${name}` : area === 'tables' && `table:${name}`;
    return {
      place: placeInProduct(product, path).join(' › '),
      message: cause.nl,
      href: sheet ? itemLink(sheet, cell) : itemLink(item, path),
    };
  };
  const tab = tabOf(place.opened);
  const Panel = tab === 'general' ? null : PANELS[tab];
  const tabs = TABS.map((key) => ({
    key,
    label: (
      <>
        {texts.tabs[key]}
        {errors.some(({ path }) => tabOf(path) === key) && (
          <span className="editor-dot" role="img" aria-label={formTexts.error} />
        )}
      </>
    ),
  }));

  return (
    <EditorContext.Provider value={editor}>
      <EditingContext.Provider value={editor}>
        <PageHeader
          title={title}
          badge={!isTroubled(draft) && <SaveIndicator autosave={draft} />}
          back={{ href: PRODUCTS, label: texts.title }}
        >
          <Button icon={Undo2} label={formTexts.undo} disabled={!history.canUndo} onClick={history.undo} />
          <LinkButton variant="primary" href={VERSIONS}>
            {common.toPublish}
          </LinkButton>
        </PageHeader>
        <SaveTrouble draft={draft} />
        <div className="editor">
          <fieldset disabled={draft.state.status === 'conflict'}>
            <Tabs label={texts.sections} tabs={tabs} value={tab} onValue={(key) => editor.open([key])}>
              {Panel ? <Panel /> : <GeneralTab onRemove={() => remove.run()} />}
            </Tabs>
          </fieldset>
          <div ref={side} className="editor-side stack">
            <Findings
              tone={errors.length > 0 ? 'danger' : 'warning'}
              title={(errors.length > 0 ? common.errors : common.warnings)(listed.length)}
              lines={listed.slice(0, MAX_LISTED).map(line)}
            />
            {tab === 'materials' && <CutList />}
            <Bench {...tried} />
          </div>
        </div>
      </EditingContext.Provider>
    </EditorContext.Provider>
  );
}
