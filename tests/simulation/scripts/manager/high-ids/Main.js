const pick = list => list[Math.floor(Math.random() * list.length)];
const rising = entities => [...entities].sort((a, b) => a - b);

function expect(what, found, expected)
{
	if (uneval(found) !== uneval(expected))
		throw new Error(`${what}: ${uneval(found)}, not ${uneval(expected)}`);
}

/** Makes and destroys entities at random among high ids, in crowds and thinly, and checks the engine against two sets. */
class Main
{
	living = new Set();
	holders = new Set();

	OnUpdate()
	{
		const tick = Engine.GetTick();
		const skipped = tick === 1 ? 261900 : pick([0, 0, 300, 70000]);
		Engine.DestroyEntities(Engine.AddEntities("filler", skipped), skipped);
		const locals = [Engine.AddLocalEntity("a"), Engine.AddLocalEntity("a")];
		for (let i = pick([1, 20, 600]); i > 0; --i)
			this.Add();

		const deaths = pick([0, 0.5, 0.97]);
		for (const entity of this.living)
			if (Math.random() < deaths)
				this.Destroy(entity);
		Engine.FlushDestroyedEntities();
		const changes = pick([0, 0.1, 1]);
		for (const entity of this.living)
			if (Math.random() < changes)
				this.Toggle(entity);

		this.CheckLookups(locals);
		this.CheckBroadcast(locals);
		locals.forEach(entity => Engine.DestroyEntity(entity));
		say(tick);
	}

	Add()
	{
		const template = pick(["a", "bare"]);
		const entity = Engine.AddEntity(template);
		this.living.add(entity);
		if (template === "a")
			this.holders.add(entity);
	}

	Destroy(entity)
	{
		Engine.DestroyEntity(entity);
		this.living.delete(entity);
		this.holders.delete(entity);
	}

	Toggle(entity)
	{
		if (this.holders.delete(entity))
			Engine.RemoveComponent(entity, IID_A);
		else
		{
			Engine.AddComponent(entity, "A");
			this.holders.add(entity);
		}
	}

	CheckLookups(locals)
	{
		expect("listed", Engine.GetEntitiesWithInterface(IID_A), rising(this.holders));
		expect("native", Engine.GetEntitiesWithInterface(IID_Ownership), rising(this.living));
		for (const entity of [...this.living, ...locals].flatMap(each => [each, each + 256]))
		{
			const has = this.holders.has(entity) || locals.includes(entity);
			const reached = [];
			Engine.PostMessage(entity, MT_Ping, { "visit": each => reached.push(each) });
			if (!locals.includes(entity))
				expect("posted", reached, has ? [entity] : []);
			expect("found", Engine.QueryInterface(entity, IID_A)?.entity, has ? entity : undefined);
			expect("owned", Engine.QueryInterface(entity, IID_Ownership) !== null, this.living.has(entity) || has);
		}
	}

	/** Each handler must be followed by that of the next holder, whatever it has changed. */
	CheckBroadcast(locals)
	{
		const after = entity => rising(this.holders).find(each => each > entity);
		let next = after(0);
		const visit = entity =>
		{
			if (locals.includes(entity))
				return;
			expect("reached", entity, next);
			if (Math.random() < 0.3)
				this.Toggle(pick([...this.living]));
			if (Math.random() < 0.1)
				this.Add();
			next = after(entity);
		};
		Engine.BroadcastMessage(MT_Ping, { visit });
		expect("missed", next, undefined);
	}
}
Engine.RegisterSystemComponentType(IID_Main, "Main", Main);
