import type { ReactElement } from 'react';
import { MAX_ANSWER, type Question } from '../../../shared/api/quotes/questions.ts';
import { answerTo, followUpsOf } from '../../../shared/quotes/questions.ts';
import { answerKey } from '../../../shared/quotes/values.ts';
import { Checkbox, TextArea } from '../../../widget/ui/Field.tsx';
import { Card } from '../kit/Card.tsx';
import { type Fact, Facts } from '../kit/Facts.tsx';
import { assemblyTexts as texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

function Asked({ question, editor }: { question: Question; editor: Editor }): ReactElement {
  const { form, draft } = editor;
  const { id, description, required, options } = question;
  const answer = answerTo(question, draft.question_answers);
  const error = form.errors[answerKey(id)] || editor.errorAt(`question_answers.${id}`);
  const give = (value: string): void => form.change({ [answerKey(id)]: value });
  const followUps = followUpsOf(question, draft.question_answers);
  return (
    <>
      {question.type === 'open' ? (
        <TextArea
          label={question.question}
          optional={!required}
          hint={description}
          error={error}
          rows={2}
          maxLength={MAX_ANSWER}
          value={answer}
          onValue={give}
        />
      ) : (
        <fieldset className="quote-question">
          <legend className="field-label">
            {question.question} {!required && <span className="field-hint">{texts.optional}</span>}
          </legend>
          <div className="quote-options">
            {options.map((option) => (
              <Checkbox
                key={option}
                type="radio"
                name={`question-${id}`}
                label={option}
                checked={answer === option}
                aria-invalid={!!error}
                onValue={() => give(option)}
              />
            ))}
          </div>
          {(error || description) && <p className={error ? 'field-error' : 'field-hint'}>{error || description}</p>}
        </fieldset>
      )}
      {followUps.length > 0 && (
        <div className="stack quote-follow-ups">
          {followUps.map((child) => (
            <Asked key={child.id} question={child} editor={editor} />
          ))}
        </div>
      )}
    </>
  );
}

export function Intake({ editor }: { editor: Editor }): ReactElement | null {
  const { questions, quote, locked } = editor;
  if (locked) {
    // As they were asked then.
    const facts = quote.question_answers.map(({ question, answer }): Fact => [question, answer]);
    if (facts.length === 0) return null;
    return (
      <Card title={texts.questions}>
        <Facts facts={facts} columns={2} />
      </Card>
    );
  }
  return (
    <Card title={texts.questions} subtitle={texts.internal}>
      {questions.length === 0 && <p className="muted">{texts.noQuestions}</p>}
      {questions.map((question) => (
        <Asked key={question.id} question={question} editor={editor} />
      ))}
    </Card>
  );
}
