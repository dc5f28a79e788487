import { deleteTemplate, getTemplate, saveTemplate } from '../../../../../../shared/api/cart/templates.ts';
import { owned } from '../entries.ts';

async function template({ owner }) {
  const { id } = await owner(saveTemplate, {
    type: 'luik',
    name: 'Smal',
    description: 'Smal',
    answers: { breedte: 500 },
  });
  return { id };
}

export default [owned(getTemplate, template), owned(deleteTemplate, template)];
