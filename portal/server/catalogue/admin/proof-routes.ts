import * as cases from '../../../../shared/api/catalogue/cases.ts';
import * as proof from '../../../../shared/api/catalogue/proof.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import { download } from '../../core/http/download.ts';
import { invalid } from '../../core/http/errors.ts';
import { type Route, route } from '../../core/http/route.ts';
import { sheetFile } from '../../core/sheets/sheet-file.ts';
import { caseRows } from '../cases/case-sheet.ts';
import { dropCases, importCasesFile, keepCase, listDraftCases, renewDraftCases } from '../cases/edit-cases.ts';
import { prove } from '../proof/thread.ts';
import { readDraft } from './draft.ts';
import { describeRaise } from './raise-prices.ts';
import { replayed } from './replayed.ts';
import { followReview } from './review.ts';
import { changedAmounts } from './versions.ts';

export const proofRoutes: Route[] = [
  route(proof.reviewDraft, ({ services, input }) => followReview(services, input.items)),
  route(proof.listChangedAmounts, ({ services, input }) => changedAmounts(services, input)),
  route(proof.previewRaise, ({ services, input }) => describeRaise(services, input)),
  route(proof.priceTrialOrder, async ({ services, input }) => {
    const trial = await prove('trial', (await readDraft(services)).items, input);
    if ('refusal' in trial) throw invalid('lines', trial.refusal);
    return trial;
  }),

  route(cases.listCases, ({ services, input }) => listDraftCases(services, input)),
  route(cases.saveCase, ({ services, actor, input }) => keepCase(services, actor, input).then(() => SUCCESS)),
  route(cases.removeCases, ({ services, actor, input }) => dropCases(services, actor, input.keys).then(() => SUCCESS)),
  route(cases.renewCases, (call) => replayed(call, () => renewDraftCases(call.services, call.actor, call.input.items))),
  route(cases.importCases, ({ services, actor, input }) => importCasesFile(services, actor, input)),
  route(cases.exportCases, async ({ services, http }) =>
    download(http, await sheetFile(caseRows((await readDraft(services)).catalogue), 'controleprijzen')),
  ),
];
