import { type Infer, number, object, optional, refine, type Struct, string } from 'superstruct';
import { type Corners, isWindow, MAX_PHOTO_LENGTH, MAX_PLACEMENTS, type Point } from '../drawing/perspective.ts';
import { list, requiredText, whole } from './fields.ts';
import { LineId } from './line.ts';

const pair = (part: Struct<number, null>): Struct<Point, null> =>
  refine(list(part, 2), 'field', ({ length }) => length === 2 || 'Geef twee getallen.') as unknown as Struct<
    Point,
    null
  >;

const Share = refine(number(), 'field', (share) => (share >= 0 && share <= 1) || 'Een hoek ligt buiten de foto.');

const CornersShape = refine(
  list(pair(Share), 4),
  'field',
  (corners) => isWindow(corners) || 'Geef de vier hoeken van een raam, met de klok mee vanaf linksboven.',
) as unknown as Struct<Corners, null>;

const Windows = list(object({ corners: CornersShape, lowered: whole(0, 100), line: optional(LineId) }), MAX_PLACEMENTS);

/** The upright photo's width and height in pixels. Only their proportion matters. */
const Size = pair(whole(1, 10_000));

export const ImpressionShape = object({ path: requiredText(300), size: Size, windows: Windows });

/** A visitor's photo, with the lines of their request on it. */
export const VisitorPhoto = object({
  /** A JPEG, PNG or WebP file as base64. */
  data: refine(string(), 'field', ({ length }) => length <= MAX_PHOTO_LENGTH || 'De foto is groter dan 1 MB.'),
  size: Size,
  windows: Windows,
});
export type VisitorPhoto = Infer<typeof VisitorPhoto>;
