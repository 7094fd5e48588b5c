import "./parts/panel.js";

Gui.OnFrame(() => import("./parts/panel.js")); // !error import() is not supported
