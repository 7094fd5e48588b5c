/* exported Scenes */

const Scenes = {
	"parabolic": {
		end()
		{
			const ranges = system(IID_RangeManager);
			const [archer, near] = [add("marker", 100, 100), add("marker", 100, 169, 2), add("marker", 100, 170, 2)];
			get(archer, IID_Position).SetHeightOffset(6);
			return [ranges.GetEffectiveParabolicRange(archer, near, 60, 4), ranges.GetEffectiveParabolicRange(near, archer, 10, 0),
				ranges.ResetActiveQuery(ranges.CreateActiveParabolicQuery(archer, 0, 60, 4, [2], 0, 1)).map(entity => entity === near)];
		}
	},

	"changingComponents": {
		end()
		{
			const marker = add("marker", 50, 50, 1);
			const lookout = Engine.AddComponent(marker, "Lookout", {});
			const counts = [lookout.found, Lookout.Find()];
			Engine.RemoveComponent(marker, IID_Lookout);
			return [...counts, lookout.found, Lookout.Find()];
		}
	},

	"seats": {
		start()
		{
			this.scouts = [1, 15, 16].map((owner, i) => add("walker", 40 + 80 * i, 50, owner));
		},
		end()
		{
			return [1, 15, 16].map(player => this.scouts.map(scout => system(IID_RangeManager).GetLosVisibility(scout, player)[0]).join(""));
		}
	},

	"systemEntity": {
		start()
		{
			Engine.AddComponent(SYSTEM_ENTITY, "Position", {}).JumpTo(50, 50);
			add("walker", 52, 50);
		},
		end()
		{
			return system(IID_RangeManager).GetLosVisibility(SYSTEM_ENTITY, 1);
		}
	},

	"stranger": {
		end()
		{
			return system(IID_RangeManager).GetLosVisibility(add("walker", 50, 50, 2), 1);
		}
	},

	"lateMove": {
		start()
		{
			system(IID_LateMover).unit = add("walker", 50, 50);
		},
		each(tick)
		{
			if (tick === 2)
				this.keep = add("keep", 100, 100, 2);
		},
		end()
		{
			return get(this.keep, IID_Ear).seenBy[1];
		}
	},

	"failingRetainInFog": {
		start()
		{
			add("shy", 50, 50);
		},
		end()
		{
			return system(IID_RangeManager).GetLosVisibilityPosition(60, 50, 1);
		}
	},

	"failingGetVisibility": {
		start()
		{
			this.unit = add("shy", 50, 50);
			system(IID_RangeManager).ActivateScriptedVisibility(this.unit, true);
		},
		end()
		{
			return get(this.unit, IID_Ear).seenBy[1];
		}
	}
};
