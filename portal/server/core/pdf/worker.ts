export { composePdf as default } from './compose.ts';
