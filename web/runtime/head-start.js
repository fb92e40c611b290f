// Sets Python loading before the page is first drawn. Starting a worker takes little time, but several turns of the
// page's own thread, each of which would otherwise wait for the drawing.

import { startEngineEarly } from "./engine.js";

const TO_START_A_WORKER_MS = 30;

startEngineEarly();
export const isOver = new Promise((resolve) => setTimeout(resolve, TO_START_A_WORKER_MS));
