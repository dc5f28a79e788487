import type { FirstStep } from '../../../../shared/api/content/first-steps.ts';

interface Words {
  title: string;
  note: string;
  /** Of its link. A step without one waits for someone else. */
  label?: string;
}

export function step({ title, note, label }: Words, href: string, done: boolean): FirstStep {
  return { title, note, link: label ? { label, href } : null, done };
}
