class Main
{
	OnOwnershipChanged(m)
	{
		say(m);
	}

	OnMotionUpdate(m)
	{
		say(m);
	}

	OnUpdate()
	{
		Engine.PostMessage(1, MT_OwnershipChanged, { "to": 2, "from": 1, "entity": 9, "extra": 0 });
		Engine.PostMessage(1, MT_MotionUpdate, { "updateString": "likelySuccess" });
		try
		{
			Engine.PostMessage(1, MT_OwnershipChanged, { "entity": 9 });
		}
		catch (e)
		{
			say(e.message);
		}
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
