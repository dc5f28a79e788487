import type { ReactElement } from 'react';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import {
  QUESTION_TYPES,
  type Question,
  type QuestionType,
  saveQuestion,
} from '../../../../shared/api/quotes/questions.ts';
import { Checkbox, Select, TextArea, TextField } from '../../../../widget/ui/Field.tsx';
import { api } from '../../core/api.ts';
import { FormDialog } from '../../kit/Form.tsx';
import { toast } from '../../kit/toast.tsx';
import { useForm } from '../../kit/useForm.ts';
import { texts } from './texts.ts';

export interface Editing {
  question?: Question;
  parent?: Question;
}

interface QuestionDialogProps extends Editing {
  onSaved(answer: { questions: Question[] }): void;
  onClose(): void;
}

export function QuestionDialog({ question, parent, onSaved, onClose }: QuestionDialogProps): ReactElement {
  const form = useForm({
    initial: {
      question: question?.question ?? '',
      description: question?.description ?? '',
      type: (question?.type ?? 'yes_no') as string,
      options: question?.type === 'multiple_choice' ? question.options.join('\n') : '',
      required: question?.required ?? true,
      parent_answer: question?.parent_answer ?? parent?.options[0] ?? '',
    },
    async submit(values, call): Promise<void> {
      const inputOf = (typed: typeof values): InputOf<typeof saveQuestion> => ({
        ...typed,
        type: typed.type as QuestionType,
        options: typed.options.split('\n').filter((option) => option.trim()),
      });
      const saving = question
        ? api(saveQuestion, { ...call.edited(inputOf), id: question.id })
        : api(saveQuestion, { ...inputOf(values), parent_question_id: parent?.id }, call);
      onSaved(await saving);
      toast.success(texts.saved);
      onClose();
    },
  });
  return (
    <FormDialog title={question ? texts.edit : parent ? texts.addFollowUp : texts.add} form={form} onClose={onClose}>
      {parent && (
        <Select label={texts.parentAnswer(parent.question)} {...form.field('parent_answer')}>
          {parent.options.map((option) => (
            <option key={option} value={option}>
              {option}
            </option>
          ))}
        </Select>
      )}
      <TextField label={texts.question} maxLength={200} {...form.field('question')} />
      <TextField label={texts.description} optional maxLength={500} {...form.field('description')} />
      <Select label={texts.type} {...form.field('type')}>
        {QUESTION_TYPES.map((type) => (
          <option key={type} value={type}>
            {texts.types[type]}
          </option>
        ))}
      </Select>
      {form.values.type === 'multiple_choice' && (
        <TextArea label={texts.options} hint={texts.optionsHint} rows={5} {...form.field('options')} />
      )}
      <Checkbox label={texts.required} {...form.check('required')} />
    </FormDialog>
  );
}
