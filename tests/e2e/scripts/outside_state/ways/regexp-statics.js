function $Step(tick)
{
	return (last => (/(.+)/.test(tick), last))(this.entity == 2 && RegExp.lastParen + RegExp["\x241"]);
}
