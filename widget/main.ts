import { defineElements } from './define.ts';

defineElements((document.currentScript as HTMLScriptElement | null)?.src);
