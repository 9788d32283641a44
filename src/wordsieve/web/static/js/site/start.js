// Starts the engine while the page is still being drawn.

import { takeShared } from "./offline.js";
import { engine } from "./transport.js";

if (!document.documentElement.dataset.unsupported) engine.start();
takeShared();
