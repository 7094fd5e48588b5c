RegisterComputer(
	class
	{
		n = 0;

		Think(events)
		{
			return [++this.n * Math.random() + (events[0]?.data ?? 0)];
		}
	}
);
