/** Brings on each template that has a Schedule. It looks anew each second, so it finds one that was just written. */
class Scheduler extends Component
{
	seconds = 0;

	/** Director calls this once for each second of fighting. */
	CountSecond()
	{
		++this.seconds;
		const templates = this.Sibling(IID_TemplateManager);
		for (const name of templates.FindAllTemplates(false))
		{
			const schedule = templates.GetTemplateWithoutValidation(name)?.Schedule;
			if (schedule && this.seconds % schedule.EverySeconds === 0)
				Spawn(name, +schedule.X, +schedule.Z);
		}
	}
}
Engine.RegisterSystemComponentType(IID_Scheduler, "Scheduler", Scheduler);
