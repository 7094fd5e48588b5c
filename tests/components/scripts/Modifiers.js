/* exported Scenes */

const Scenes = {
	"factor": {
		modify(path, value)
		{
			return value * this.factor;
		},
		end()
		{
			this.factor = 2;
			const unit = add("walker", 50, 50);
			const read = () => [get(unit, IID_UnitMotion).GetWalkSpeed(), get(unit, IID_Vision).GetRange()];
			const before = read();
			this.factor = 3;
			Engine.PostMessage(unit, MT_ValueModification, { "entities": [unit], "component": "Vision", "valueNames": ["Vision/Range"] });
			return [before, read(), system(IID_RangeManager).GetLosVisibilityPosition(108, 50, 1)];
		}
	},

	"nested": {
		modify(path, value, entity)
		{
			if (path !== "Vision/Range")
				return value;
			if (this.wasAsked)
				return 60;
			this.wasAsked = true;
			get(entity, IID_Ownership).SetOwner(2);
			return value;
		},
		start()
		{
			this.unit = add("walker", 50, 50);
		},
		end()
		{
			return [get(this.unit, IID_Vision).GetRange(), system(IID_RangeManager).GetLosVisibilityPosition(100, 50, 2)];
		}
	},

	"removal": {
		modify(path, value, entity)
		{
			return path === "Vision/Range" && Engine.RemoveComponent(entity, IID_Vision) ? 60 : value;
		},
		start()
		{
			add("walker", 50, 50);
		},
		end()
		{
			return system(IID_RangeManager).GetLosVisibilityPosition(52, 50, 1);
		}
	},

	"failure": {
		modify(path, value)
		{
			if (value === true)
				return value;
			if (InitAttributes.argument === "throw")
				throw new Error("no tech");
			return NaN;
		},
		start()
		{
			this.unit = add("walker", 50, 50);
			add("keep", 100, 100);
		},
		end()
		{
			return [get(this.unit, IID_UnitMotion).GetWalkSpeed(), get(this.unit, IID_Vision).GetRange(),
				system(IID_RangeManager).GetLosVisibilityPosition(60, 50, 1), system(IID_TerritoryManager).GetOwner(130, 100)];
		}
	}
};
