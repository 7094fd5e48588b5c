RegisterComputer(
	class
	{
		Think() {}
	}
);
