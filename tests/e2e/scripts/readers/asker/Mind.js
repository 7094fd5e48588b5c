RegisterComputer(
	class
	{
		Think()
		{
			print(`answer ${World.Ask("Peek")}\n`);
		}
	}
);
