own.push("b");
