import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** A module of shared/engine, minified as it ships. tsx names every closure at run time, which would be timed too. */
export async function buildModule(name: string) {
  const entry = fileURLToPath(new URL(`../../shared/engine/${name}.ts`, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['es'] }, rolldownOptions: { output: { minify: true } } },
  });
  const code: string = output[0].code;
  return { code, load: () => import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`) };
}
