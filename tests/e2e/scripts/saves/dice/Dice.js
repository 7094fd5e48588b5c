let rolls = 0;
RegisterComputer(
	class
	{
		total = 0;

		Think()
		{
			this.total += Math.floor(Math.random() * 6);
			return [{ "n": this.total + ++rolls }];
		}
	}
);
