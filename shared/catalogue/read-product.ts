import {
  type Allowance,
  COLOUR_ROLES,
  DRAWING_KINDS,
  type DrawingSettings,
  type MeasuringSettings,
  TRAITS,
} from '../drawing/types.ts';
import {
  MAX_EXPRESSION_LENGTH,
  MAX_NUMBER,
  MAX_RULES,
  MAX_STEP_OPTIONS,
  MAX_STEPS,
  MAX_TABLE_COLUMNS,
  MAX_VALUES,
} from '../engine/limits.ts';
import type { Advice, NamedValue, Rule, Step, StepOption } from '../engine/product.ts';
import type {
  AmountRule,
  Charge,
  GridRule,
  Material,
  PartRule,
  PercentRule,
  Product,
  RequestRule,
} from '../pricing/catalogue.ts';
import { error, type Fault, isError } from './fault.ts';
import { fields, flag, isObject, listOf, mapOf, number, oneOf, refuse, type Shape, text } from './shape.ts';
import { SHAPE } from './texts.ts';

export const SLUG = /^(?!part$)[a-z0-9][a-z0-9_-]*$/;
export const GRID_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._()+,&-]*$/u;
/** Of a new list or table: a lookup ends its name at a comma or a bracket. */
export const SHEET_NAME = /^[\p{L}\p{N}][\p{L}\p{N} ._+&-]{0,89}$/u;

const code = text(100);
const title = text(200);
const sentence = text(500);
const expression = text(MAX_EXPRESSION_LENGTH);
const image = text(500, [
  /^(https:\/\/[^\s"'<>]+|(images|\/catalogue-images)\/(?!.*\.\.)[^\\]+\.(png|jpe?g|webp|svg))$/i,
  SHAPE.image,
]);
const bound = number(0, MAX_NUMBER);

const days = number(0, 999);
const MAX_CHARGES = 200;
const MAX_SECTIONS = 12;

/** As a cell of a list would have it. */
const property: Shape = (value, path, faults) => {
  if (typeof value === 'boolean') return value ? 'ja' : 'nee';
  if (typeof value === 'number' && Math.abs(value) < 1e15) return value;
  return value === null || value === '' ? '' : sentence(value, path, faults);
};

const options = listOf(
  fields<StepOption>(
    {
      code,
      title,
      filter: expression,
      filter_not: expression,
      reason: sentence,
      hex: text(7, [/^#([\da-f]{3}){1,2}$/i, SHAPE.hex]),
      image,
      group: title,
      description: text(5000),
      price: expression,
      lead_days: days,
      asks_ral: flag,
      properties: mapOf(property, MAX_TABLE_COLUMNS),
    },
    ['code', 'title'],
    ['description', 'price', 'lead_days', 'asks_ral', 'properties'],
  ),
  MAX_STEP_OPTIONS,
);

const step = fields<Step>(
  {
    code,
    title,
    type: oneOf(['1', '2']),
    text: flag,
    filter: expression,
    unit: text(20),
    min: bound,
    max: bound,
    min_formula: expression,
    max_formula: expression,
    option_formula: expression,
    default: code,
    required: flag,
    enable_feature_visibility: flag,
    extra_information_title: title,
    extra_information: text(5000),
    placeholder: title,
    show_code: flag,
    trade_only: flag,
    options: (value, path, faults) => (typeof value === 'string' ? code : options)(value, path, faults),
  },
  ['code', 'title', 'type'],
  ['trade_only'],
);

const common = { label: title, when: expression, net: flag, base: flag, on_request: flag };
const LATER = ['base', 'on_request'];
const PRICE_RULES = {
  grid: fields<GridRule>(
    {
      ...common,
      grid: text(100, [GRID_NAME, SHAPE.gridName]),
      unit: oneOf(['mm', 'cm']),
      rows: code,
      columns: code,
      column: title,
    },
    ['label', 'grid', 'unit', 'rows'],
    LATER,
  ),
  amount: fields<AmountRule>({ ...common, amount: expression }, ['label', 'amount'], LATER),
  percent: fields<PercentRule>(
    { ...common, percent: number(-100, 1000, 6), of: listOf(title, MAX_RULES, 1) },
    ['label', 'percent', 'of'],
    LATER,
  ),
};
const partRule = fields<PartRule>({ ...common, part: code, quantity: expression }, ['label', 'part']);
const requestRule = fields<RequestRule>(common, ['label']);

const priceRule: Shape = (value, path, faults) => {
  if (!isObject(value)) return refuse(path, faults, SHAPE.object);
  const [kind, other] = Object.entries(PRICE_RULES).filter(([key]) => (value[key] ?? null) !== null);
  // Beside an amount, `part` stays what it was in the first format: an unknown key.
  const shape = kind?.[1] ?? ((value.part ?? null) !== null ? partRule : value.on_request === true && requestRule);
  return shape && !other ? shape(value, path, faults) : refuse(path, faults, SHAPE.ruleKind);
};

const source: Shape = (value, path, faults) => (Array.isArray(value) ? listOf(code, 20) : code)(value, path, faults);
const each = (keys: readonly string[], shape: Shape): Shape =>
  fields<Record<string, unknown>>(Object.fromEntries(keys.map((key) => [key, shape])), []);
const trait = fields<{ step: string; options: string[] }>({ step: code, options: listOf(code, MAX_STEP_OPTIONS) }, [
  'step',
  'options',
]);
const drawing = fields<DrawingSettings>(
  {
    kind: oneOf(DRAWING_KINDS),
    width: source,
    height: source,
    box: source,
    valance: source,
    sections: listOf(code, MAX_SECTIONS),
    colours: each(COLOUR_ROLES, source),
    traits: each(TRAITS, trait),
    viewpoint: oneOf(['inside', 'outside']),
  },
  ['kind'],
  ['sections'],
);

const allowance = fields<Allowance>({ width: number(-1000, 1000), height: number(-1000, 1000) }, ['width', 'height']);
const measuring = fields<MeasuringSettings>(
  { width: code, height: code, box: code, on_recess: allowance, in_recess: allowance },
  ['width', 'height', 'on_recess', 'in_recess'],
);

const value = fields<NamedValue>({ code, formula: expression, title, unit: text(20), show: flag }, ['code', 'formula']);
const advice = fields<Advice>({ when: expression, text: sentence }, ['text']);
const material = fields<Material>(
  {
    label: title,
    part: code,
    when: expression,
    quantity: expression,
    length: expression,
    width: expression,
    colour: code,
  },
  ['label'],
);

const product = fields<Product>(
  {
    slug: text(100, [SLUG, SHAPE.slug]),
    title,
    isp_code: code,
    description: text(2000),
    delivery_time: title,
    lead_days: days,
    image_path: image,
    attributes: listOf(title, 50),
    position: number(0, 9999),
    prices_include_vat: flag,
    takes_requests: flag,
    asks_mounting: flag,
    drawing,
    measuring,
    option_lists: mapOf(options, 100),
    features: listOf(step, MAX_STEPS),
    values: listOf(value, MAX_VALUES),
    rules: listOf(fields<Rule>({ require: expression, reason: sentence }, ['require']), MAX_RULES),
    price: listOf(priceRule, MAX_RULES),
    advice: listOf(advice, MAX_VALUES),
    materials: listOf(material, MAX_VALUES),
  },
  ['slug', 'title', 'isp_code', 'prices_include_vat', 'features', 'price'],
  ['lead_days', 'takes_requests', 'values', 'advice', 'materials'],
);

/** One entry may stand without its brackets. */
const some =
  (item: Shape, most: number, least = 0): Shape =>
  (value, path, faults) =>
    listOf(item, most, least)(Array.isArray(value) ? value : [value], path, faults);

const charges = listOf(
  fields<Charge>(
    {
      label: title,
      prices_include_vat: flag,
      products: some(code, 1000, 1),
      when: expression,
      per: some(expression, 10),
      amount: expression,
      net: flag,
      dealer_only: flag,
      reason: sentence,
    },
    ['label', 'prices_include_vat', 'amount'],
  ),
  MAX_CHARGES,
);

const MALFORMED = [SHAPE.text, SHAPE.flag, SHAPE.list, SHAPE.object, SHAPE.ruleKind];

/** A fault in the structure, or past a limit of size: no form can leave something so. */
export const isMalformed = ({ cause }: Fault): boolean =>
  MALFORMED.includes(cause) || /^more than \d+ entries$/.test(cause.en);

/** A product that someone is still working on. It may have errors, but not in its structure or past a limit of size. */
export function readUnfinishedProduct(json: unknown): { product: Product } | { fault: Fault } {
  const { product, faults } = readProduct(json);
  if (product) return { product };
  const fault = faults.find(isMalformed);
  if (fault) return { fault };
  const { features, price } = json as Product;
  return features && price ? { product: json as Product } : { fault: error([], SHAPE.list) };
}

function read<T>(shape: Shape, json: unknown): [T | null, Fault[]] {
  const faults: Fault[] = [];
  const result = shape(json, [], faults) as T;
  return [faults.some(isError) ? null : result, faults];
}

/** A product's JSON as a `Product`, with its known keys only; null when a key or a type is wrong. */
export function readProduct(json: unknown): { product: Product | null; faults: Fault[] } {
  const [result, faults] = read<Product>(product, json);
  return { product: result, faults };
}

/** The same for the charges, and for the options of a list. */
export const readCharges = (json: unknown): [Charge[] | null, Fault[]] => read(charges, json);
export const readOptions = (json: unknown): [StepOption[] | null, Fault[]] => read(options, json);
