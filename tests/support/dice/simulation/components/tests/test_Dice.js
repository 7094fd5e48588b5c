import { Roll, rolls } from "../../library/dice.js";

for (const name of ["one case", "another case"])
	TestCase(`${name} starts with a fresh module`, () =>
	{
		TS_ASSERT_EQUALS(Roll(), 1);
		TS_ASSERT_EQUALS(rolls, 1);
	});
