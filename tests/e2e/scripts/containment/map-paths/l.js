Engine.LoadLibrary("../../../outside");
