import type { AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';

export interface JobProps {
  job: AssemblyOrder;
  /** Takes what a write answered with. */
  onSaved(job: AssemblyOrder): void;
}

export interface JobDialogProps extends JobProps {
  onClose(): void;
}
