import { builtinEnvironments } from 'vitest/runtime';

/** happy-dom, with modules transformed as for the server's tests: these run a server too, and so find it in the cache. */
export default { ...builtinEnvironments['happy-dom'], viteEnvironment: 'ssr' };
