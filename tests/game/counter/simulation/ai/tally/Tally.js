/** Names each order after the number of times that it has thought. */
RegisterComputer(class
{
	thoughts = 0;

	Think()
	{
		return [{ "name": ++this.thoughts }];
	}
});
