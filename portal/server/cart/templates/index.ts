import * as api from '../../../../shared/api/cart/templates.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import type { ServerArea } from '../../core/area.ts';
import { found } from '../../core/http/errors.ts';
import { once } from '../../core/http/once.ts';
import { route } from '../../core/http/route.ts';
import { pricingFor } from '../../lines/pricing.ts';
import { deleteTemplate } from './delete-template.ts';
import { readTemplates } from './read-templates.ts';
import { saveTemplate } from './save-template.ts';
import { texts } from './texts.ts';

export const templates: ServerArea = {
  routes: [
    route(api.saveTemplate, (call) =>
      once(call, async (tx) => {
        const { actor, input } = call;
        const owner = { company_id: actor.company.id, pricing: await pricingFor(tx, actor) };
        return { success: true as const, id: await saveTemplate(tx, actor, owner, input) };
      }),
    ),
    route(api.listTemplates, async ({ services, actor }) => ({ templates: await readTemplates(services, actor) })),
    route(api.getTemplate, async ({ services, actor, input }) =>
      found((await readTemplates(services, actor, input.id))[0], texts.gone),
    ),
    route(api.deleteTemplate, async ({ services, actor, input }) => {
      await deleteTemplate(services, actor, input.id);
      return SUCCESS;
    }),
  ],
};
