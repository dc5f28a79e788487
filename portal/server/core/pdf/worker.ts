import { serve } from '../threads/serve.ts';
import { composePdf } from './compose.ts';

export default serve(composePdf);
