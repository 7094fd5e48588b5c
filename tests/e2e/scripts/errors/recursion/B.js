class B
{
	OnPing()
	{
		Engine.BroadcastMessage(MT_Ping);
	}
}
Engine.RegisterSystemComponentType(IID_B, "B", B);
