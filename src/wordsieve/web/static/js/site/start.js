// Starts the engine while the page is still being drawn.

import { useTransport } from "../lib/api.js";
import { takeShared } from "./offline.js";
import { askEngine, engine } from "./transport.js";

useTransport(askEngine);
if (!document.documentElement.dataset.unsupported) engine.start();
takeShared();
