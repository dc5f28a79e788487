import { priceRevisedLine, reviseOrder, tryRevision } from '../../../../../../shared/api/office/revise.ts';
import { scanPiece } from '../../../../../../shared/api/workshop/workshop.ts';
import { noEdit } from '../entries.ts';

export default [
  noEdit('A step on the piece that the label names', scanPiece),
  noEdit('A step on the revision that was shown', reviseOrder),
  noEdit('It stores nothing', tryRevision, priceRevisedLine),
];
