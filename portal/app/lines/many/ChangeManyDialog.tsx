import { useStore } from '@nanostores/react';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import type { Engine } from '../../../../shared/engine/configuration.ts';
import { createEngine } from '../../../../shared/engine/engine.ts';
import { type Answers, optionsOf, type Step } from '../../../../shared/engine/product.ts';
import { takesRal } from '../../../../shared/engine/ral.ts';
import { answerLabel, optionLabel } from '../../../../shared/engine/summary.ts';
import type { CartLine } from '../../../../shared/stores/ports.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Dialog } from '../../../../widget/ui/Dialog.tsx';
import { Checkbox, Select, TextField } from '../../../../widget/ui/Field.tsx';
import { Skeleton } from '../../../../widget/ui/Spinner.tsx';
import { Card } from '../../kit/Card.tsx';
import { Failure } from '../../kit/Failure.tsx';
import { LinePrice, Price } from '../../kit/Price.tsx';
import { Table } from '../../kit/Table.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import type { LineStores } from '../line-stores.ts';
import { changeLine, isColour } from './change-line.ts';
import { changeTexts, texts } from './texts.ts';
import { usePrices } from './usePrices.ts';
import './many.css';

interface ChangeManyProps {
  stores: LineStores;
  onClose(): void;
}

interface Subject {
  line: CartLine;
  engine: Engine;
}

/** Changes one answer, such as a colour, on many lines. Each line shows what it becomes before anything is saved. */
export function ChangeManyDialog({ stores, onClose }: ChangeManyProps): ReactElement {
  const { lines } = useStore(stores.cart.$state);
  const [engines, setEngines] = useState<Engine[]>();
  const [error, setError] = useState<unknown>();
  async function load(): Promise<void> {
    setError(undefined);
    try {
      const onSale = await stores.products.list();
      const used = onSale.filter(({ slug }) => lines.some(({ product }) => product === slug));
      setEngines((await Promise.all(used.map(({ slug }) => stores.products.get(slug)))).map(createEngine));
    } catch (cause) {
      setError(cause);
    }
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, when it opens
  useEffect(() => void load(), []);
  const subjects = useMemo(
    () =>
      engines &&
      lines.flatMap((line) =>
        engines.filter(({ product }) => product.slug === line.product).map((engine) => ({ line, engine })),
      ),
    [engines, lines],
  );

  if (subjects) return <ChangeMany stores={stores} subjects={subjects} onClose={onClose} />;
  return (
    <Dialog title={changeTexts.title} size="large" onClose={onClose}>
      {error === undefined ? <Skeleton lines={4} /> : <Failure error={error} retry={load} />}
    </Dialog>
  );
}

function uniqueByCode<T extends { code: string }>(items: T[]): T[] {
  return [...new Map(items.map((item) => [item.code, item])).values()];
}

/** Steps that get the same answer are named together. */
function differences({ line, engine: { product } }: Subject, answers: Answers): string[] {
  const titles = new Map<string, string[]>();
  for (const step of product.features.filter(({ code }) => answers[code] !== line.answers[code])) {
    const answer = answers[step.code];
    const label = answer === undefined ? changeTexts.lapses : answerLabel(product, step, answer);
    titles.set(label, [...(titles.get(label) ?? []), step.title]);
  }
  return [...titles].map(([label, steps]) => `${steps.join(', ')}: ${label}`);
}

function ChangeMany({ stores: { cart }, subjects, onClose }: ChangeManyProps & { subjects: Subject[] }): ReactElement {
  const [code, setCode] = useState('');
  const [picked, setPicked] = useState('');
  const [ral, setRal] = useState('');
  const [sameColour, setSameColour] = useState(true);
  const [leftOut, setLeftOut] = useState<string[]>([]);

  const stepsOf = ({ line, engine }: Subject): Step[] =>
    engine.product.features.filter((step) => Object.hasOwn(line.answers, step.code));
  const steps = uniqueByCode(subjects.flatMap(stepsOf));
  const step = steps.find((candidate) => candidate.code === code);
  const options = uniqueByCode(
    [...new Set(subjects.map(({ engine }) => engine.product))].flatMap((product) =>
      product.features.filter((own) => own.code === code).flatMap((own) => optionsOf(product, own)),
    ),
  );
  const needsRal = options.some((option) => option.code === picked && takesRal(option));
  // A fifth digit is for the engine to refuse.
  const number = /\d{4,}/.exec(ral)?.[0];
  const value = needsRal ? number && `${picked}:${number}` : picked;

  const rows = useMemo(
    () =>
      subjects
        .filter(({ line }) => Object.hasOwn(line.answers, code))
        .map((subject) => {
          const { line, engine } = subject;
          const outcome = value ? changeLine(engine, line.answers, { code, value, sameColour }) : undefined;
          const changes = outcome?.answers ? differences(subject, outcome.answers) : [];
          const next = changes.length > 0 && outcome?.answers ? { ...line, answers: outcome.answers } : null;
          return { line, changes, next, problem: outcome?.problem };
        }),
    [subjects, code, value, sameColour],
  );
  const prices = usePrices(rows.flatMap(({ next }) => next ?? []));
  const shown = rows.map((row) => {
    const priced = row.next ? prices.of(row.next) : undefined;
    const reason = row.problem?.reason ?? (priced && !priced.makeable ? priced.notice : null);
    return {
      ...row,
      reason,
      priced,
      cents: priced && cart.unitCents(priced),
      included: !leftOut.includes(row.line.id),
    };
  });
  const changes = shown.flatMap(({ line, next, reason, cents, included }) =>
    next && !reason && included
      ? [{ id: line.id, answers: next.answers, expected_cents: cents, base: { answers: line.answers } }]
      : [],
  );
  const refused = shown.filter(({ reason, included }) => reason && included).length;

  const save = useAction(
    async () => {
      await cart.change(changes);
      toast.success(changeTexts.saved(changes.length));
      onClose();
    },
    (error) => {
      toast.error(error);
      prices.reload();
    },
  );
  const footer = (
    <>
      {refused > 0 && <p className="many-status house-reason small">{texts.needsAttention(refused)}</p>}
      <Button onClick={onClose}>{texts.cancel}</Button>
      <Button
        variant="primary"
        busy={save.busy}
        disabled={changes.length === 0 || changes.some(({ expected_cents }) => expected_cents === undefined)}
        onClick={() => save.run()}
      >
        {changeTexts.save(changes.length)}
      </Button>
    </>
  );

  return (
    <Dialog title={changeTexts.title} size="large" onClose={onClose} footer={footer}>
      <div className="stack">
        <div className="fields">
          <Select
            label={changeTexts.step}
            value={code}
            onValue={(next) => {
              setCode(next);
              setPicked('');
            }}
          >
            <option value="">{changeTexts.choose}</option>
            {steps.map(({ code, title }) => (
              <option key={code} value={code}>
                {title}
              </option>
            ))}
          </Select>
          {step?.type === '1' ? (
            <TextField label={changeTexts.value} unit={step.unit} value={picked} onValue={setPicked} />
          ) : (
            <Select label={changeTexts.value} disabled={!step} value={picked} onValue={setPicked}>
              <option value="">{changeTexts.choose}</option>
              {options.map((option) => (
                <option key={option.code} value={option.code}>
                  {step && optionLabel(step, option)}
                </option>
              ))}
            </Select>
          )}
          {needsRal && <TextField label={changeTexts.ral} inputMode="numeric" value={ral} onValue={setRal} />}
          {step && isColour(step) && (
            <Checkbox className="span" label={changeTexts.sameColour} checked={sameColour} onValue={setSameColour} />
          )}
        </div>
        {prices.error !== undefined && <Failure error={prices.error} retry={prices.reload} />}
        {step && (
          <Card flush>
            <Table
              label={changeTexts.outcome}
              rows={shown}
              rowKey={({ line }) => line.id}
              flagged={({ reason, included }) => !!reason && included}
              columns={[
                {
                  title: changeTexts.line,
                  cell: ({ line: { id, title, reference }, included }) => (
                    <Checkbox
                      className="many-line"
                      label={reference ? `${title}: ${reference}` : title}
                      checked={included}
                      onValue={(on) => setLeftOut(on ? leftOut.filter((other) => other !== id) : [...leftOut, id])}
                    />
                  ),
                },
                {
                  title: changeTexts.now,
                  cell: ({ line }) => (
                    <span className="many-now">{line.summary.find((entry) => entry.code === code)?.value}</span>
                  ),
                },
                {
                  title: changeTexts.outcome,
                  cell: ({ reason, changes, included }) => (
                    <span className="pre-line">
                      {(included && (reason || changes.join('\n'))) || changeTexts.unchanged}
                    </span>
                  ),
                },
                {
                  title: texts.unitPrice,
                  align: 'right',
                  nowrap: true,
                  cell: ({ line, priced, cents, included, reason }) => (
                    <span>
                      <LinePrice line={line} cents={cart.unitCents(line)} />
                      {included && !reason && cents !== undefined && cents !== cart.unitCents(line) && (
                        <strong>
                          {' → '}
                          <Price cents={cents} of={priced} />
                        </strong>
                      )}
                    </span>
                  ),
                },
              ]}
            />
          </Card>
        )}
      </div>
    </Dialog>
  );
}
