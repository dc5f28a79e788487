import { beforeAll, expect, test } from 'vitest';
import { getDetails, updateDetails } from '../../../../../shared/api/accounts/account.ts';
import { saveManual } from '../../../../../shared/api/content/content-admin.ts';
import { dealerIntegrations } from '../../../../../shared/api/integrations/integrations.ts';
import { enterLead, listLeads } from '../../../../../shared/api/leads/leads.ts';
import { getAttempt } from '../../../../../shared/api/system.ts';
import { createEditDraft } from '../../../../../shared/stores/edit-draft.ts';
import { createForm } from '../../../../../shared/stores/form.ts';
import type { Client } from '../../../../support/client.ts';
import { bearer } from '../../../../support/integrations.ts';
import { badConnection, memoryStorage } from '../../../../support/network.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let dealer: Client;
let api: ReturnType<typeof badConnection>;

beforeAll(async () => {
  dealer = await server.as('dealer');
  api = badConnection(dealer);
});

const company = async () => (await dealer(getDetails, {})).dealer;

async function companyForm(tab = memoryStorage()) {
  const { phone_number, street_name } = await company();
  return createForm({
    initial: { phone_number, street_name },
    draft: createEditDraft('company', { tab }),
    submit: (_, { edited }) => api(updateDetails, { type: 'dealer', ...edited() }),
  });
}

test('a conflict keeps what was typed and names the other value, also over a reload, until the user overrules it', async () => {
  const tab = memoryStorage();
  (await companyForm(tab)).set({ street_name: 'Mijnweg' });
  await dealer(updateDetails, { type: 'dealer', street_name: 'Hunweg', phone_number: '0330000001' });

  const form = await companyForm(tab);
  await form.submit();
  await form.submit();
  expect(form.$state.get()).toMatchObject({
    values: { street_name: 'Mijnweg' },
    errors: { street_name: 'Intussen gewijzigd in ‘Hunweg’.' },
  });
  await dealer(updateDetails, { type: 'dealer', street_name: 'Derdeweg' });
  await form.$state.get().offer.take();
  expect((await company()).street_name).toBe('Derdeweg');
  await form.$state.get().offer.take();
  expect(await company()).toMatchObject({ street_name: 'Mijnweg', phone_number: '0330000001' });
  expect([form.$state.get().changed, tab.kept.size]).toEqual([false, 0]);
});

test('a field that is set back after a save without an answer is set back on the server too', async () => {
  const form = await companyForm();
  const { street_name } = form.$state.get().values;
  form.set({ street_name: 'Vergissing' });
  api.once(updateDetails, 'unanswered');
  await form.submit();
  form.set({ street_name });
  await form.submit();
  expect((await company()).street_name).toBe(street_name);
});

function leadForm(tab) {
  const made = [];
  const form = createForm({
    initial: { last_name: '', phone_number: '0600000000' },
    draft: createEditDraft('new-lead', { tab }),
    arrived: async (key) => (await dealer(getAttempt, { key })).arrived,
    submit: async (values, options) => made.push(await api(enterLead, values, options)),
  });
  return { ...form, made };
}

async function sentWithout(outcome, last_name) {
  const tab = memoryStorage();
  const form = leadForm(tab);
  form.set({ last_name });
  api.once(enterLead, outcome);
  await form.submit();
  return { tab, form, count: async () => (await dealer(listLeads, { search: last_name })).total };
}

test('after a lost answer, a reload ends at the record that was made', async () => {
  const { tab, count } = await sentWithout('unanswered', 'Herladen');
  const reloaded = leadForm(tab);
  await reloaded.recover();
  expect([reloaded.made.length, await count(), tab.kept.size]).toEqual([1, 1, 0]);
});

test('a call that never arrived is not sent by coming back', async () => {
  const { tab, count } = await sentWithout('unsent', 'Onverzonden');
  const reloaded = leadForm(tab);
  await reloaded.recover();
  expect([reloaded.$state.get().values.last_name, await count()]).toEqual(['Onverzonden', 0]);
});

test('a form that was changed after a lost answer makes no second record, and says what it left out', async () => {
  const { form, count } = await sentWithout('unanswered', 'Gewijzigd');
  form.set({ phone_number: '0611111111' });
  await form.submit();
  expect(form.$state.get().message).toContain('is niet verwerkt');
  await form.$state.get().offer.take();
  expect([form.made.length, await count()]).toEqual([1, 1]);
});

test("nobody learns of another user's attempt", async () => {
  await dealer(enterLead, { last_name: 'Eigen', phone_number: '0600000000' }, { idempotencyKey: 'eigen' });
  expect(await (await server.as('adviseur'))(getAttempt, { key: 'eigen' })).toEqual({ arrived: false, answer: null });
});

test("a form's draft of the first release still opens", () => {
  const tab = memoryStorage({ 'lamel:1:typed:new-lead': '{"last_name":"Oud","phone_number":"0600000000"}' });
  const form = leadForm(tab);
  expect(form.$state.get().values.last_name).toBe('Oud');
  form.reset({ last_name: '', phone_number: '' });
  expect(tab.kept.size).toBe(0);
});

test('a token, a webhook and a manual are made once, and no secret is stored with the answer', async () => {
  const { createToken, createWebhook, overview } = dealerIntegrations;
  const twice = async (client, endpoint, input) => {
    const call = () => client(endpoint, input, { idempotencyKey: endpoint.path });
    const [first, second] = [await call(), await call()];
    expect(second.id).toBe(first.id);
    return [first.secret, second.secret];
  };
  const tokens = await twice(dealer, createToken, { name: 'CRM', scopes: ['orders:read'] });
  const secrets = await twice(dealer, createWebhook, { url: 'https://crm.example/haak', events: ['lead.created'] });
  await twice(await server.as('beheer'), saveManual, { category: '1', file: new File(['%PDF-1.4 %%EOF'], 'a.pdf') });

  const statusWith = async (token) => (await bearer(server.url, token).fetch('/api/v1/orders')).status;
  expect([await statusWith(tokens[0]), await statusWith(tokens[1])]).toEqual([401, 200]);
  expect(await dealer(overview, {})).toMatchObject({ tokens: [{}], webhooks: [{}] });
  const stored = JSON.stringify(await server.db.selectFrom('idempotency_keys').selectAll().execute());
  for (const secret of [...tokens, ...secrets]) expect(stored).not.toContain(secret);
});
