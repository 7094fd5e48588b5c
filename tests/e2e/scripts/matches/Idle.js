RegisterComputer(
	class
	{
		Think()
		{
			return [];
		}
	}
);
