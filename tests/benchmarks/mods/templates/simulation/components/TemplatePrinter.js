/** Prints each template that `simulation/data/printed_templates.json` names, as a line of ASCII JSON. */
class TemplatePrinter
{
	Init()
	{
		this.isDone = false;
	}

	OnUpdate()
	{
		if (this.isDone)
			return;
		this.isDone = true;
		const templates = Engine.QueryInterface(SYSTEM_ENTITY, IID_TemplateManager);
		const escape = character => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
		for (const name of Engine.ReadJSONFile("simulation/data/printed_templates.json"))
		{
			const text = JSON.stringify([name, templates.GetTemplateWithoutValidation(name) ?? null]);
			print(`TEMPLATE ${text.replace(/[^ -~]/g, escape)}\n`);
		}
		print("TEMPLATES done\n");
	}
}
Engine.RegisterInterface("TemplatePrinter");
Engine.RegisterSystemComponentType(IID_TemplatePrinter, "TemplatePrinter", TemplatePrinter);
