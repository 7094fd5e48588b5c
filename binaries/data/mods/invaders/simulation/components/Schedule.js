/** Makes its template appear by itself, again and again, while a wave is fought. Scheduler reads it. */
class Schedule extends Component
{
	static Schema = `
		<element name="EverySeconds"><data type="positiveInteger"/></element>
		<element name="X"><ref name="fixed"/></element>
		<element name="Z"><ref name="fixed"/></element>
		<optional><element name="Sound"><text/></element></optional>`;

	OnCreate()
	{
		PlaySound(this.template.Sound);
	}
}
Engine.RegisterComponentType(IID_Schedule, "Schedule", Schedule);
