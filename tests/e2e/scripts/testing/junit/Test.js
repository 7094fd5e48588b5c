TestCase('a <&> "b"', () =>
{
	print("\x01\uffff\ud800]]>é");
	TS_ASSERT_EQUALS(1, 2);
});
TestCase("fine", () => {});
