const POINTS = 0;

class Health
{
	points = { "now": [POINTS] };
	name = "x";
}
Engine.RegisterComponentType(IID_Health, "Health", Health);
