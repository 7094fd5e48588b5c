print("tests load this");
