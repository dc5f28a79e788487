import { CircleAlert, CircleCheck, CircleDashed, CircleX, RefreshCw } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { CHARGES_ITEM } from '../../../../shared/api/catalogue/admin.ts';
import { type Doubt, ON_CHARGES, type Review } from '../../../../shared/api/catalogue/proof.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Checkbox } from '../../../../widget/ui/Field.tsx';
import { Icon } from '../../../../widget/ui/Icon.tsx';
import { Card } from '../../kit/Card.tsx';
import { Table } from '../../kit/Table.tsx';
import type { Action } from '../../kit/useAction.ts';
import { CaseDetails, caseColumns } from '../cases/CaseTable.tsx';
import { type FindingLine, Findings } from '../Findings.tsx';
import { CASES, itemLink } from '../links.ts';
import './review.css';
import { texts } from './texts.ts';

const ICONS = { good: CircleCheck, open: CircleAlert, bad: CircleX, none: CircleDashed };
const MAX_FAILED = 10;
/** Past this many, ticking each is no longer reading each. */
const MANY_DOUBTS = 8;

function Point({
  state,
  text,
  children,
}: {
  state: keyof typeof ICONS;
  text: ReactNode;
  children?: ReactNode;
}): ReactElement {
  return (
    <li data-state={state}>
      <Icon icon={ICONS[state]} />
      <p>{text}</p>
      {children && <div className="stack">{children}</div>}
    </li>
  );
}

function DoubtBox({
  doubt,
  checked,
  onValue,
}: {
  doubt: Doubt;
  checked: boolean;
  onValue(on: boolean): void;
}): ReactElement {
  const label = (
    <>
      {texts.confirm}
      <span className="sr-only">: {doubt.title}</span>
    </>
  );
  return (
    <div className="review-doubt" data-confirmed={checked || undefined}>
      <div>
        <strong>{doubt.title}</strong>
        <ul className="plain-list">
          {doubt.lines.map(({ text, item, path }, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: lines can repeat, and hold no state
            <li key={at}>
              {text} {item && path.length > 0 && <a href={itemLink(item, path)}>{texts.look}</a>}
            </li>
          ))}
        </ul>
      </div>
      <Checkbox label={label} checked={checked} onValue={onValue} />
    </div>
  );
}

interface ProofProps {
  review: Review;
  confirmed: string[];
  onConfirm(ids: string[]): void;
  renew: Action<void>;
}

/** What has been proven of the chosen changes, and what still needs the editor's word. */
export function Proof({ review, confirmed, onConfirm, renew }: ProofProps): ReactElement {
  const { findings, cases, doubts, effects, ordered, base_proven } = review;
  const lines = (wanted: string): FindingLine[] =>
    findings
      .filter(({ severity }) => severity === wanted)
      .map((one) => ({ ...one, href: one.item && itemLink(one.item, one.path) }));
  const [errors, warnings] = [lines('error'), lines('warning')];
  if (errors.length > 0) return <Findings tone="danger" title={texts.errors(errors.length)} lines={errors} />;

  const charges = effects.find(({ product }) => product === ON_CHARGES);
  const tried = effects.reduce((sum, effect) => sum + (effect === charges ? 0 : effect.tried), 0);
  const ids = doubts.map(({ id }) => id);
  const all = ids.every((id) => confirmed.includes(id));
  const noCases = (
    <>
      {texts.cases.none} <a href={CASES}>{texts.cases.add}</a>
    </>
  );
  return (
    <>
      <ul className="review-points plain-list">
        <Point state={base_proven ? 'good' : 'open'} text={base_proven ? texts.proven : texts.unproven} />
        {cases.failed === 0 ? (
          <Point
            state={cases.count > 0 ? 'good' : 'none'}
            text={cases.count > 0 ? texts.cases.hold(cases.count) : noCases}
          />
        ) : (
          <Point state="bad" text={<strong>{texts.cases.fail(cases.failed, cases.count)}</strong>}>
            <Card flush>
              <Table
                label={texts.cases.fail(cases.failed, cases.count)}
                rows={cases.rows.slice(0, MAX_FAILED)}
                columns={caseColumns}
                rowKey={({ key }) => key}
                expand={(row) => <CaseDetails {...row} />}
              />
            </Card>
            <div className="row row-between">
              <p className="muted small">
                {cases.failed > MAX_FAILED && texts.cases.first(MAX_FAILED)} {texts.cases.hint}
              </p>
              <Button small icon={RefreshCw} busy={renew.busy} onClick={() => renew.run()}>
                {texts.cases.renew}
              </Button>
            </div>
          </Point>
        )}
        <Point state="good" text={tried > 0 ? texts.tried(tried, ordered) : texts.untouched} />
        {charges ? (
          <Point state="good" text={texts.charges(charges.tried, charges.changed)} />
        ) : (
          review.amounts.some(({ item }) => item === CHARGES_ITEM) && <Point state="none" text={texts.chargesUntried} />
        )}
        {doubts.length === 0 ? (
          <Point state="good" text={texts.calm} />
        ) : (
          <Point state={all ? 'good' : 'open'} text={<strong>{texts.doubts}</strong>}>
            {doubts.map((doubt) => (
              <DoubtBox
                key={doubt.id}
                doubt={doubt}
                checked={confirmed.includes(doubt.id)}
                onValue={(on) => onConfirm(on ? [...confirmed, doubt.id] : confirmed.filter((id) => id !== doubt.id))}
              />
            ))}
            {doubts.length > MANY_DOUBTS && (
              <Checkbox label={texts.confirmAll} checked={all} onValue={(on) => onConfirm(on ? ids : [])} />
            )}
          </Point>
        )}
      </ul>
      <Findings tone="warning" title={texts.warnings(warnings.length)} lines={warnings} />
    </>
  );
}
