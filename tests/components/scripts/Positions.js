/* exported Scenes */

/** What `action` returns, or else the first clause of its error. */
function attempt(action)
{
	try
	{
		return action();
	}
	catch (error)
	{
		return error.message.split(";")[0];
	}
}

const Scenes = {
	"ownership": {
		start()
		{
			const entity = Engine.AddEntity("a");
			const ownership = get(entity, IID_Ownership);
			this.notes.push(ownership.GetOwner());
			ownership.SetOwner(1);
			ownership.SetOwner(1);
			ownership.SetOwnerQuiet(2);
			this.notes.push(ownership.GetOwner());
			Engine.DestroyEntity(entity);
		}
	},

	"compaction": {
		start()
		{
			for (let i = 0; i < 1000; ++i)
				get(Engine.AddEntity("a"), IID_Ownership).SetOwner(i);
			this.kept = get(900, IID_Ownership);
			this.gone = get(5, IID_Ownership);
			for (let entity = 2; entity < 800; ++entity)
				Engine.DestroyEntity(entity);
		},
		each()
		{
			this.kept.SetOwner(this.kept.GetOwner() + 1);
			this.notes.push([this.kept.GetOwner(), attempt(() => this.gone.GetOwner())]);
		}
	},

	"postedByScript": {
		start()
		{
			const entity = Engine.AddEntity("a");
			Engine.PostMessage(entity, MT_OwnershipChanged, { "to": 2, "from": 1, "entity": 9, "extra": 0 });
			Engine.PostMessage(entity, MT_MotionUpdate, { "updateString": "likelySuccess" });
			this.notes.push(attempt(() => Engine.PostMessage(entity, MT_OwnershipChanged, { "entity": 9 })));
		}
	},

	"calls": {
		start()
		{
			const position = get(Engine.AddEntity("a"), IID_Position);
			this.notes.push(position.IsInWorld());
			position.JumpTo(1.5, -3);
			position.TurnTo(1);
			this.notes.push(position.GetPosition(), position.GetPosition2D());
			position.MoveOutOfWorld();
		}
	},

	"previous": {
		start()
		{
			this.mover = Engine.AddEntity("a");
		},
		each(tick)
		{
			const position = get(this.mover, IID_Position);
			if (tick < 5)
				position.MoveTo(tick, 1);
			this.notes.push(position.GetPreviousPosition2D().x);
		}
	},

	"flight": {
		start()
		{
			this.ball = Engine.AddEntity("a");
			get(this.ball, IID_Position).JumpTo(0, 0);
			get(this.ball, IID_Position).MoveTo(10, 0);
		},
		each()
		{
			const { x, y } = get(this.ball, IID_Position).GetPosition();
			this.notes.push([x, y]);
		}
	},

	"height": {
		end()
		{
			const entity = Engine.AddEntity("a");
			get(entity, IID_Position).JumpTo(8, 0);
			return [get(entity, IID_Position).GetPosition().y, get(entity, IID_Vision)?.IsScripted() ?? false];
		}
	},

	"notANumber": {
		start()
		{
			get(Engine.AddEntity("marker"), IID_Position).JumpTo(1, NaN);
		}
	},

	"turret": {
		start()
		{
			const cart = add("walker", 50, 50);
			this.turret = add("marker", 0, 0);
			get(this.turret, IID_Position).SetTurretParent(cart, { "x": 0, "y": 3, "z": 2 });
			get(cart, IID_UnitMotion).MoveToPointRange(70, 50, 0, 0);
		},
		end()
		{
			return get(this.turret, IID_Position).GetPosition();
		}
	},

	"turretLoop": {
		start()
		{
			const [lower, upper] = [add("marker", 9, 9), add("marker", 9, 9)];
			get(upper, IID_Position).SetTurretParent(lower, { "x": 0, "y": 1, "z": 0 });
			get(lower, IID_Position).SetTurretParent(upper, { "x": 0, "y": 1, "z": 0 });
		}
	}
};
