// With `node --import`, a process starts at the moment in TEST_NOW, and its clock runs on from there. Its children follow.
import { moveClock } from './move-clock.mjs';

const { env } = process;
if (env.TEST_NOW) env.TEST_AHEAD_MS = Date.parse(env.TEST_NOW) - Date.now();
delete env.TEST_NOW;
moveClock(Number(env.TEST_AHEAD_MS));
