import type { AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';
import { fileUrl } from '../../../shared/api/files.ts';
import type { UnpricedLine } from '../../../shared/api/line.ts';
import { getProduct } from '../../../shared/api/lines/products.ts';
import { MOUNTINGS } from '../../../shared/api/mounting.ts';
import { listQuestions } from '../../../shared/api/quotes/questions.ts';
import { SELF_ASSEMBLY } from '../../../shared/api/quotes/quote.ts';
import { listAssemblyPartners } from '../../../shared/api/quotes/quotes.ts';
import { type Fields, isFields } from '../../../shared/api/values.ts';
import { ASSEMBLY_STATUS_NAMES } from '../../../shared/assembly/status.ts';
import { productsToSign } from '../../../shared/assembly/texts.ts';
import type { Answers } from '../../../shared/engine/product.ts';
import { answerLabel } from '../../../shared/engine/summary.ts';
import { isLocalFile, leavesOf } from '../../../shared/offline/local-ids.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { allQuestions } from '../../../shared/quotes/questions.ts';
import { clashesOf } from '../../../shared/stores/offline/decisions.ts';
import type { Device } from '../../../shared/stores/offline/device.ts';
import type { Change, View } from '../../../shared/stores/offline/types.ts';
import { formatDate, formatDateTime } from '../../../shared/text/dates.ts';
import { fullName, lineName } from '../../../shared/text/names.ts';
import { formatNumber } from '../../../shared/text/numbers.ts';
import { FIELD_NAMES, decisionTexts as texts } from './texts.ts';

export type Row = [label: string, text: string];

/** A change in the user's words. It goes by the names of fields, so a new writer needs no code here. */
export interface Description {
  mine: Row[];
  /** What stands in its way. */
  theirs: Row[];
  /** The addresses of its photos, and its signature. */
  pictures: string[];
}

interface Scene {
  view: View;
  lines: UnpricedLine[];
  /** Whether an answer of a line is worth its room. */
  tells(line: string | undefined, code: string): boolean;
}

const WORDS: Record<string, string> = { ...ASSEMBLY_STATUS_NAMES, ...MOUNTINGS };

function answersText({ view, tells }: Scene, answers: Answers, line?: Partial<UnpricedLine>): string {
  const product = view.get(getProduct, { slug: line?.product ?? '' });
  return Object.entries(answers)
    .filter(([code, answer]) => typeof answer === 'number' || tells(line?.id, code))
    .map(([code, answer]) => {
      const step = product?.features.find((one) => one.code === code);
      const entry = line?.answers?.[code] === answer ? line.summary?.find((one) => one.code === code) : undefined;
      if (product && step) return `${step.title} ${answerLabel(product, step, answer)}`;
      return entry ? `${entry.title} ${entry.value}` : `${code} ${answer}`;
    })
    .join(', ');
}

function textOf(scene: Scene, name: string, value: unknown, line?: Partial<UnpricedLine>): string {
  if (value === null || value === undefined || value === '') return texts.empty;
  if (typeof value === 'boolean') return value ? texts.yes : texts.no;
  if (name === 'answers') return answersText(scene, value as Answers, line);
  if (['photos', 'images', 'impressions'].includes(name)) return texts.photos((value as string[]).length);
  if (name === 'line_ids' || name === 'ids') {
    const named = scene.lines.filter(({ id }) => (value as string[]).includes(id));
    return named.map(lineName).join(', ') || texts.removed((value as string[]).length);
  }
  if (Array.isArray(value)) return value.map((item) => textOf(scene, '', item)).join('\n') || texts.empty;
  if (isFields(value)) {
    const said = ['label', 'price_cents', 'cents', 'basis_points'].filter((key) => value[key]);
    return said.map((key) => textOf(scene, key, value[key])).join(' ');
  }
  if (name === 'user_id') {
    const partner = scene.view.get(listAssemblyPartners, {})?.find(({ id }) => id === value);
    return value === SELF_ASSEMBLY ? texts.selfAssembly : partner ? fullName(partner) : `#${value}`;
  }
  if (name.endsWith('cents')) return formatEuro(Number(value));
  if (name === 'basis_points') return `${formatNumber(Number(value) / 100)}%`;
  if (name.endsWith('_date')) return formatDate(String(value));
  if (name === 'device_time') return formatDateTime(String(value));
  return ((name === 'status' || name === 'mounting') && WORDS[String(value)]) || String(value);
}

function questionOf({ view }: Scene, id: unknown): string | undefined {
  return allQuestions(view.get(listQuestions, {})?.questions ?? []).find((one) => one.id === Number(id))?.question;
}

function lineRow(scene: Scene, given: Fields): Row {
  const line = { ...given, ...scene.lines.find(({ id }) => id === given.id) } as UnpricedLine;
  const { answers, quantity, ...rest } = given;
  const said = rowsOf(scene, given.product ? {} : rest).map(([label, text]) => `${label} ${text}`);
  const parts = [quantity && `${quantity}×`, answers && textOf(scene, 'answers', answers, line), ...said];
  return [lineName({ ...line, title: line.title ?? line.product ?? '' }), parts.filter(Boolean).join(' · ')];
}

function rowsOf(scene: Scene, input: Fields): Row[] {
  if (input.line_id) return [lineRow(scene, { id: input.line_id, answers: input.answers, quantity: input.quantity })];
  return Object.entries(input).flatMap(([name, value]): Row[] => {
    const [label, items] = [FIELD_NAMES[name], value as Fields[]];
    if (name === 'lines' || name === 'products') return items.map((line) => lineRow(scene, line));
    if (name === 'question_answers')
      return items.map(({ question_id, answer }) => [questionOf(scene, question_id) ?? '', textOf(scene, '', answer)]);
    if (name === 'customer' || name === 'assembly') return rowsOf(scene, value as Fields);
    const said = label && !(name === 'line_ids' && input.products) && !(value === '' && !input.base);
    return said ? [[label, textOf(scene, name, value)]] : [];
  });
}

/** Unless in `full`, a product shows its sizes, and the choices on which the two sides differ. */
export function describe(device: Device, change: Change, full = false): Description {
  const view = device.view();
  const [now, theirs] = [view.at(change.record), device.theirs(change.record)] as (Fields | undefined)[];
  const lines = [now, theirs].flatMap((record) => (record?.order_items ?? record?.lines ?? []) as UnpricedLine[]);
  const { input } = change;
  const versions = [...lines, ...((input.lines ?? input.products ?? []) as UnpricedLine[])].filter(
    (one) => one.answers,
  );
  const tells: Scene['tells'] = (id, code) =>
    full || new Set(versions.filter((one) => one.id === id).map(({ answers }) => answers[code])).size > 1;
  const scene = { view, lines, tells };
  const own = device.shown(change);
  const known = leavesOf(own.base);
  const photos = leavesOf(own).filter((leaf) => isLocalFile(leaf) && !known.includes(leaf));
  const pictures = [...photos.map((path) => fileUrl(String(path))), ...(input.signature ? [`${input.signature}`] : [])];

  const clashes = clashesOf(change).map((clash) => {
    const [, list, id, name = ''] = /^(?:(lines|question_answers)\.(.+)\.|.*\.)?(\w+)$/.exec(clash.path) ?? [];
    const line = list === 'lines' ? lines.find((one) => one.id === id) : undefined;
    const field = (list === 'question_answers' && questionOf(scene, id)) || FIELD_NAMES[name] || name;
    const label = line ? `${lineName(line)}: ${field}` : field;
    return [clash.mine, clash.theirs].map((value): Row => [label, textOf(scene, name, value, line)]) as [Row, Row];
  });
  if (clashes.length > 0) return { mine: clashes.map(([row]) => row), theirs: clashes.map(([, row]) => row), pictures };

  // The lines that it is about, as the server has them.
  const ids = [input.line_id, ...((input.ids ?? []) as string[])];
  const standing =
    input.products && theirs
      ? productsToSign(theirs as AssemblyOrder)
      : ((theirs?.order_items ?? theirs?.lines ?? []) as UnpricedLine[]).filter(({ id }) => ids.includes(id));
  const rows = standing.map(({ id, quantity, answers }) => lineRow(scene, { id, quantity, answers }));
  return { mine: rowsOf(scene, input), theirs: change.refusal?.status === 409 ? rows : [], pictures };
}
