RegisterComputer(class
{
	Think()
	{
		return [{ "name": Math.random() }];
	}
});
