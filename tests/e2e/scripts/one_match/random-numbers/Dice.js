RegisterComputer(
	class
	{
		Think()
		{
			return [{ "n": Math.random() }];
		}
	}
);
