class Slip extends Component
{
	static Schema = "<element name='Rate'><text/></element>";

	/**
	 * @param {DiedMessage} died
	 * @param {UpdateMessage} update
	 */
	Run(died, update)
	{
		this.template.Rate;
		died.killer;
		update.turnLength;

		Engine.AddEntiy("a");
		this.Sibling(IID_Position).JumpToo(1, 2);
		this.Sibling(IID_Position).JumpTo("1", 2);
		Engine.QueryInterface(1, IID_Timer).SetTimeOut();
		Engine.QueryInterface(1, IID_Health).IsAlvie();
		Engine.PostMessage(1, MT_Create, {});
		MT_Deid;
		this.template.Rtae;
		died.kiler;
		update.turnLenght;
		Spawn("a");
	}
}
Engine.RegisterComponentType(IID_Slip, "Slip", Slip);
