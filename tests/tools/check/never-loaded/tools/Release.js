console.log("a tool of the modder's, which the engine has no use for");
