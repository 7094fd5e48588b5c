TestCase("a", () => 1);
TestCase("a", () => 1);
