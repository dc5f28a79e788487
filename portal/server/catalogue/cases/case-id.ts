import { caseKey } from '../../../../shared/catalogue/cases/answers.ts';
import type { Case } from '../../../../shared/pricing/catalogue.ts';
import { sha256 } from '../../core/secrets.ts';

/** Short, and the same whatever its price. */
export const caseId = (one: Case): string => sha256(caseKey(one)).slice(0, 32);
