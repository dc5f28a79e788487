import { scanPiece } from '../../../../../../shared/api/workshop/workshop.ts';
import { noEdit } from '../entries.ts';

export default [noEdit('A step on the piece that the label names', scanPiece)];
