import { ChevronDown, ChevronUp } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { Ask, BookEntry, BookPreview, EntryAnswers } from '../../../../shared/api/catalogue/admin.ts';
import type { Table } from '../../../../shared/engine/link/cells.ts';
import { gridTitle } from '../../../../shared/pricing/grid.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Checkbox } from '../../../../widget/ui/Field.tsx';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { FaultList } from '../../kit/sheets/ImportFaults.tsx';
import { type Choice, Choose, NameField } from '../forms/fields.tsx';
import { GridTable } from '../grids/GridTable.tsx';
import { texts as common } from '../texts.ts';
import { AskField, type ChoiceAsk } from './AskField.tsx';
import { texts } from './texts.ts';

const TONES = { new: 'info', changed: 'success', same: 'neutral', skipped: 'neutral' } as const;
const KINDS = ['grid', 'list', 'table'] as const;

function Rows({ table: { headings, cells }, label }: { table: Table; label: string }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className="grid-box" aria-label={label} tabIndex={0}>
      <table className="book-rows">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading || '–'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...cells.entries()].map(([at, row]) => (
            <tr key={at}>
              {headings.map((heading, column) => (
                <td key={heading}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface BookRowProps {
  entry: BookEntry;
  own: EntryAnswers;
  existing: BookPreview['existing'];
  /** Those that are asked over the list, for the whole book. */
  asked: Ask[];
  /** Saving has been tried, so an open question is an error. */
  insists: boolean;
  alone: boolean;
  onAnswer(changes: EntryAnswers): void;
}

/** One thing in a book: a line that sums it up, its own questions, and folded away what was read and where it goes. */
export function BookRow({ entry, own, existing, asked, insists, alone, onAnswer }: BookRowProps): ReactElement {
  const { kind, name, into, state, faults, notes, settings, grid } = entry;
  const skipped = own.skip ?? state === 'skipped';
  const questions = entry.questions.filter(({ ask }) => !asked.includes(ask));
  const [unfolded, setUnfolded] = useState<boolean | null>(null);
  // It stays open once it has asked, or the answer would fold away under the cursor.
  if (unfolded === null && (alone || questions.length + faults.length > 0)) setUnfolded(true);
  const open = !skipped && (!!unfolded || questions.length + faults.length > 0);

  const about = (ask: Ask): { hint?: string; error?: string } => {
    const text = questions.find((question) => question.ask === ask)?.text;
    return insists || (ask === 'into' && text) ? { error: text } : { hint: text };
  };
  const named = KINDS.find((one) => one === kind);
  const kinds = questions.find(({ ask }) => ask === 'kind')?.kinds;
  const asks = (Object.keys(texts.asks) as ChoiceAsk[]).filter(
    (ask) =>
      questions.some((question) => question.ask === ask) ||
      (!asked.includes(ask) && (own[ask] ?? settings[ask]) !== undefined),
  );

  return (
    <li className="stack" aria-label={name}>
      <div className="book-head">
        <Checkbox label={name} checked={!skipped} onValue={(on) => onAnswer({ skip: !on })} />
        <div className="row">
          {!skipped &&
            entry.warnings.map((text) => (
              <Badge key={text} tone="warning">
                {text}
              </Badge>
            ))}
          {!skipped && notes.length > 0 && <Badge>{texts.notes(notes.length)}</Badge>}
          {skipped ? (
            <Badge>{texts.states.skipped}</Badge>
          ) : faults.length > 0 ? (
            <Badge tone="danger">{texts.failed}</Badge>
          ) : entry.questions.length > 0 ? (
            <Badge tone="accent">{texts.waits}</Badge>
          ) : (
            <Badge tone={TONES[state]}>{texts.states[state]}</Badge>
          )}
        </div>
        <Button
          variant="ghost"
          small
          icon={open ? ChevronUp : ChevronDown}
          label={texts.show(name)}
          aria-expanded={open}
          disabled={skipped || questions.length + faults.length > 0}
          onClick={() => setUnfolded(!open)}
        />
        <p className="catalogue-note">
          {[into ? texts.replaces(common.kinds[kind], gridTitle(into)) : common.kinds[kind], ...entry.summary].join(
            ' · ',
          )}
        </p>
      </div>
      {open && (
        <div className="book-entry stack">
          {faults.length > 0 && <FaultList faults={faults.slice(0, 20)} count={faults.length} />}
          <div className="catalogue-fields">
            {settings.kind && (
              <Choose
                label={texts.kind}
                {...about('kind')}
                choices={(kinds ?? [...new Set([...KINDS, kind])]).map(
                  (one): Choice => [one, one === 'skip' ? texts.skip : common.kinds[one as typeof kind]],
                )}
                value={own.kind ?? (kinds ? '' : kind)}
                onValue={(to) =>
                  onAnswer(to === 'skip' ? { skip: true } : { kind: to as EntryAnswers['kind'], into: undefined })
                }
              />
            )}
            {named && existing[named].length > 0 && (
              <Choose
                label={texts.into}
                {...about('into')}
                empty={texts.fresh}
                choices={existing[named].map((one) => [one, gridTitle(one)])}
                value={own.into ?? into ?? ''}
                onValue={(to) => onAnswer({ into: to })}
              />
            )}
            {named && !into && (
              <NameField
                label={texts.name}
                {...about('name')}
                value={own.name ?? name}
                confirms
                onRename={(to) => onAnswer({ name: to.slice(0, 90), into: '' })}
              />
            )}
            {asks.map((ask) => (
              <AskField
                key={ask}
                ask={ask}
                {...about(ask)}
                value={own[ask] ?? (questions.some((one) => one.ask === ask) ? undefined : settings[ask])}
                onAnswer={onAnswer}
              />
            ))}
          </div>
          {notes.length > 0 && (
            <Notice tone="warning">
              {[...new Set(notes)].slice(0, 20).map((note) => (
                <p key={note}>{note}</p>
              ))}
            </Notice>
          )}
          {grid && <GridTable grid={grid.now} live={grid.before} axes={grid.use} />}
          {entry.rows && <Rows table={entry.rows} label={texts.firstRows(name)} />}
          <p className="muted small">{[entry.place, ...entry.remarks].join(' · ')}</p>
        </div>
      )}
    </li>
  );
}
