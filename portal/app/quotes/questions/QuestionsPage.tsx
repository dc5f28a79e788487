import { ArrowDown, ArrowUp, CornerDownRight, type IconNode, ListChecks, Pencil, Plus, Trash2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  deleteQuestion,
  listQuestionsAsStaff,
  MAX_QUESTION_DEPTH,
  moveQuestion,
  type Question,
} from '../../../../shared/api/quotes/questions.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { Card } from '../../kit/Card.tsx';
import { confirm } from '../../kit/confirm.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { type Editing, QuestionDialog } from './QuestionDialog.tsx';
import './questions.css';
import { texts } from './texts.ts';

function button(icon: IconNode, label: string, enabled: boolean, onClick: () => unknown): ReactElement {
  return <Button variant="ghost" small icon={icon} label={label} disabled={!enabled} onClick={onClick} />;
}

export default function QuestionsPage(): ReactElement {
  const query = useQuery(listQuestionsAsStaff, {});
  const [editing, setEditing] = useState<Editing | null>(null);
  const move = useAction(async (input: { id: number; direction: 'up' | 'down' }) =>
    query.set(await api(moveQuestion, input)),
  );
  const remove = useAction(async ({ id, question, child_questions }: Question) => {
    if (!(await confirm({ text: texts.removeQuestion(question, child_questions.length > 0), danger: true }))) return;
    query.set(await api(deleteQuestion, { id }));
    toast.success(texts.removed);
  });

  const list = (questions: Question[], depth: number, parent?: Question): ReactElement => (
    <ul className="plain-list question-list">
      {questions.map((question, place) => {
        const { id, type, options, required, parent_answer, child_questions } = question;
        const kind = type === 'multiple_choice' ? options.join(' / ') : texts.types[type];
        return (
          <li key={id}>
            <div className="question-row">
              <div>
                {parent_answer && <Badge tone="info">{texts.when(parent_answer)}</Badge>}{' '}
                <strong>{question.question}</strong>
                <p className="muted small">{required ? `${kind} · ${texts.required}` : kind}</p>
              </div>
              <div className="nowrap">
                {button(ArrowUp, texts.up, place > 0, () => move.run({ id, direction: 'up' }))}
                {button(ArrowDown, texts.down, place < questions.length - 1, () => move.run({ id, direction: 'down' }))}
                {button(CornerDownRight, texts.addFollowUp, type !== 'open' && depth < MAX_QUESTION_DEPTH, () =>
                  setEditing({ parent: question }),
                )}
                {button(Pencil, texts.edit, true, () => setEditing({ question, parent }))}
                {button(Trash2, texts.remove, true, () => remove.run(question))}
              </div>
            </div>
            {child_questions.length > 0 && list(child_questions, depth + 1, question)}
          </li>
        );
      })}
    </ul>
  );

  return (
    <>
      <PageHeader title={texts.title} subtitle={texts.subtitle}>
        <Button variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {texts.add}
        </Button>
      </PageHeader>
      <Loaded query={query}>
        {({ questions }) => (
          <Card flush>
            {questions.length > 0 ? list(questions, 1) : <EmptyState icon={ListChecks} title={texts.empty} />}
          </Card>
        )}
      </Loaded>
      {editing && <QuestionDialog {...editing} onSaved={query.set} onClose={() => setEditing(null)} />}
    </>
  );
}
