import { Trash2 } from 'lucide';
import type { ReactElement } from 'react';
import { Button } from '../../../../widget/ui/Button.tsx';
import { TextArea } from '../../../../widget/ui/Field.tsx';
import { Card } from '../../kit/Card.tsx';
import { useReading } from '../forms/editing.ts';
import { FlagAt, ImageAt, NumberAt, TextAt, useValue } from '../forms/fields.tsx';
import { texts as formTexts } from '../forms/texts.ts';
import { useEditor } from './editor.ts';
import { texts } from './texts.ts';
import { linesOf } from './typed-options.ts';

const words = texts.general;

function Attributes(): ReactElement {
  const { value = [], error, onValue } = useValue<string[]>(['attributes']);
  const [text, keep] = useReading(
    value.join('\n'),
    () => value.join('\n'),
    (typed) => linesOf(typed).join('\n'),
  );
  function type(typed: string): void {
    const lines = linesOf(keep(typed));
    onValue(lines.length > 0 ? lines : undefined);
  }
  return (
    <TextArea label={words.attributes} hint={words.attributesHint} optional error={error} value={text} onValue={type} />
  );
}

export function GeneralTab({ onRemove }: { onRemove(): void }): ReactElement {
  const { product } = useEditor();
  return (
    <>
      <Card>
        <TextAt path={['title']} label={texts.name} hint={words.slug(product.slug)} />
        <TextAt path={['description']} label={words.description} optional long />
        <Attributes />
        <div className="fields">
          <TextAt path={['delivery_time']} label={words.delivery} hint={words.deliveryHint} optional />
          <NumberAt path={['lead_days']} label={words.leadDays} hint={words.leadHint} optional />
          <TextAt path={['isp_code']} label={words.code} hint={words.codeHint} />
          <NumberAt path={['position']} label={words.position} hint={words.positionHint} optional />
        </div>
        <ImageAt path={['image_path']} label={formTexts.image} hint={words.imageHint} optional />
        <FlagAt path={['asks_mounting']} label={words.mounting} />
      </Card>
      <div className="row">
        <Button icon={Trash2} onClick={onRemove}>
          {words.remove}
        </Button>
      </div>
    </>
  );
}
