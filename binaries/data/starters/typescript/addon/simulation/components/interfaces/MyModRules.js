"use strict";
// This defines IID_MyModRules. After adding a name, run `maniple types`.
Engine.RegisterInterface("MyModRules");
//# sourceMappingURL=MyModRules.js.map