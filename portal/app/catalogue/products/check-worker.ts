import { checkProduct } from '../../../../shared/catalogue/check-product.ts';
import type { Trial } from './useCheck.ts';

addEventListener('message', ({ data }: MessageEvent<Trial>) => postMessage(checkProduct(data.product, data.book)));
