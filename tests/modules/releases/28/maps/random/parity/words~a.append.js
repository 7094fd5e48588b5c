own.push("a");
