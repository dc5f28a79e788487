import { serve } from '../threads/serve.ts';
import { composePdf } from './compose.ts';

serve(composePdf);
