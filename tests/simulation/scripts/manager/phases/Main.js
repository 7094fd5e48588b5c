class Main
{
	OnTurnStart(m)
	{
		say("TurnStart", m);
	}

	OnUpdate(m)
	{
		say("Update", m);
	}

	OnUpdate_MotionFormation(m)
	{
		say("Update_MotionFormation", m);
	}

	OnUpdate_MotionUnit(m)
	{
		say("Update_MotionUnit", m);
	}

	OnUpdate_Final(m)
	{
		say("Update_Final", m);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
