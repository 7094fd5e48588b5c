print("the idler is seated\n");

RegisterComputer(class
{
	Think()
	{
		return [];
	}
});
