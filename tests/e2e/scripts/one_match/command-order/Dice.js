RegisterComputer(
	class
	{
		Think()
		{
			return [{ "n": "computer" }];
		}
	}
);
