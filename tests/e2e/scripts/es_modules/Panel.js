import { Label } from "./parts/label.js";

Gui.OnFrame(() => print(Label().toUpperCase()));
