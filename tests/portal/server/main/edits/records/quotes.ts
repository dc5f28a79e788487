import * as photos from '../../../../../../shared/api/quotes/photos.ts';
import * as questions from '../../../../../../shared/api/quotes/questions.ts';
import { GivenAnswers } from '../../../../../../shared/api/quotes/quote-changes.ts';
import * as lines from '../../../../../../shared/api/quotes/quote-lines.ts';
import * as settings from '../../../../../../shared/api/quotes/quote-settings.ts';
import * as api from '../../../../../../shared/api/quotes/quotes.ts';
import { readyQuote } from '../../../../../support/quotes.ts';
import { edits, noEdit, pick } from '../entries.ts';
import { line, ofLine } from './cart.ts';
import { customer, under } from './leads.ts';

const { country: _, ...person } = customer;
const assembly = {
  title: ['Een', 'Twee'],
  price_cents: [100, 200],
  chosen_vat_percent: [6, 9],
  content: ['Ladder', 'Steiger'],
  desired_installation_date: ['2090-01-01', '2090-01-02'],
};
const quote = {
  comment: ['Een', 'Twee'],
  discount: [{ cents: 100 }, { basis_points: 500 }],
  added_prices: [100, 200].map((price_cents) => [{ label: 'Extra', price_cents, vat_included: false }]),
  follow_up_note: ['Bellen', 'Mailen'],
  follow_up_date: ['2090-01-01', '2090-01-02'],
  measuring_pending: [true],
  deposit_percent: [30, 50],
  delivery_weeks: [4, 6],
  lead_value: [-1],
  ...under('customer', person),
  ...under('assembly', assembly),
};
const VERSION = ['version', 'editor'];

/** Every save carries the version that the first page read, as a page left open does. */
const ofQuote =
  (name, read, others = []) =>
  async ({ owner }) => {
    const { id, version } = await readyQuote(owner);
    return {
      keys: { [name]: id, version },
      others: [...VERSION, ...others],
      read: () => owner(api.getQuote, { id }).then(read),
    };
  };

const asInput = (stored) => ({
  ...pick(stored, quote),
  customer: pick(stored.customer, person),
  assembly: pick(stored.assembly, assembly),
  added_prices: stored.added_prices.map(({ label, price_cents, vat_included }) => ({
    label,
    price_cents,
    vat_included,
  })),
});

const ofQuoteLine =
  (input) =>
  async ({ owner }) => {
    const { id, version, order_items } = await readyQuote(owner);
    return {
      ...ofLine,
      input: (values, base) => input({ id, version }, { id: order_items[0].id, ...values, base }),
      read: async () => pick((await owner(api.getQuote, { id })).order_items[0], line),
    };
  };

const letter = {
  kvk_number: ['11111111', '22222222'],
  vat_number: ['NL111111111B01', 'NL222222222B01'],
  iban: ['NL91ABNA0417164300', 'DE89370400440532013000'],
  website: ['een.example', 'twee.example'],
  validity_days: [10, 20],
  deposit_percent: [30, 50],
  intro: ['Een', 'Twee'],
  terms: ['Een', 'Twee'],
};
const question = {
  question: ['Een?', 'Twee?'],
  description: ['Een', 'Twee'],
  options: [
    ['A', 'C'],
    ['A', 'D'],
  ],
  required: [true],
};

async function newQuestion(admin, fields) {
  return (await admin(questions.saveQuestion, { question: 'Nul?', required: false, ...fields })).questions.at(-1).id;
}

export default [
  edits(api.updateQuote, quote, ofQuote('id', asInput, ['self_assembly', 'question_answers', 'impressions'])),
  edits(
    api.updateQuoteCustomer,
    under('data', person),
    ofQuote('order_id', (stored) => ({ data: asInput(stored).customer })),
  ),
  edits(
    api.updateQuoteAssembly,
    under('data', assembly),
    ofQuote('order_id', (stored) => ({ data: asInput(stored).assembly })),
  ),
  edits(api.saveAnswers, { answer: ['Een', 'Twee'] }, async ({ owner, admin }) => {
    const { id } = await readyQuote(owner);
    const question_id = await newQuestion(admin, { type: 'open' });
    return {
      shape: GivenAnswers.schema,
      others: ['question_id'],
      input: (values, base) => ({ quotation_id: id, answers: [{ question_id, ...values, base }] }),
      read: async () => ({ answer: (await owner(api.getAnswers, { id }))[0]?.answer ?? '' }),
    };
  }),
  edits(
    lines.changeQuoteLines,
    line,
    ofQuoteLine((keys, change) => ({ ...keys, lines: [change] })),
  ),
  edits(
    lines.changeQuoteItem,
    line,
    ofQuoteLine((_, change) => change),
  ),
  edits(
    lines.updateOrderLine,
    line,
    ofQuoteLine((_, product) => ({ action: 'update', product })),
  ),
  edits(settings.saveQuoteSettings, letter, async ({ owner }) => ({
    read: async () => pick(await owner(settings.getQuoteSettings, {}), letter),
  })),
  edits(questions.saveQuestion, question, async ({ admin }) => {
    const type = 'multiple_choice';
    const id = await newQuestion(admin, { type, options: ['A', 'B'] });
    const all = async () => (await admin(questions.listQuestionsAsStaff, {})).questions;
    const read = async () =>
      pick(
        (await all()).find((one) => one.id === id),
        question,
      );
    return { keys: { id, type }, others: ['parent_question_id', 'parent_answer'], read };
  }),
  noEdit('It adds, under ids that the client makes', lines.addQuoteLines),
  noEdit('It replaces a whole line by a saved configuration, which no screen does', lines.saveQuoteItem),
  noEdit('A step on the version or fingerprint that was shown', api.sendQuote, api.refreshQuote),
  noEdit('One step, which the button names', api.rejectQuote, questions.moveQuestion, photos.deletePhotoByPost),
  noEdit('It stores a new file', photos.uploadPhotos, settings.uploadLogo),
];
