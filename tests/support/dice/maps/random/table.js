import { MakeFlat } from "./library/flat.js";

Engine.ExportMap(MakeFlat(16));
