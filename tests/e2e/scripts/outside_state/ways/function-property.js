function $()
{
	return ($.calls = ($.calls ?? 0) + 1);
}

function $Step()
{
	return $();
}
