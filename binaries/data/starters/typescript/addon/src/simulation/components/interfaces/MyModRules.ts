// This defines IID_MyModRules. After adding a name, run `maniple types`.
Engine.RegisterInterface("MyModRules");
