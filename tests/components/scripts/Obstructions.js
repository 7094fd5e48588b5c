/* exported Scenes */

const Scenes = {
	"placement": {
		end()
		{
			const check = (x, z, angle = 0) => system(IID_Pathfinder).CheckPlacement("building", x, z, angle, 4, 4);
			return [check(20, 30), check(19.9, 30), check(20, 30, 0.7), check(14, 46), check(26, 10), check(3, 10), check(-50, 10), check(10, 10)];
		}
	},

	"foundation": {
		end()
		{
			const site = get(add("house", 100, 100), IID_Obstruction);
			const isPassable = () => system(IID_Pathfinder).IsPassable("default", 100, 100);
			site.SetDisableBlockMovementPathfinding(true, true, -1);
			const units = [add("walker", 106.5, 100), add("walker", 107, 100)];
			const before = isPassable();
			site.SetDisableBlockMovementPathfinding(false, false, -1);
			return [before, isPassable(), site.GetEntitiesBlockingConstruction().map(entity => units.indexOf(entity))];
		}
	},

	"spawning": {
		end()
		{
			const house = get(add("house", 100, 100, 1, Math.PI / 2), IID_Footprint);
			const points = [];
			for (let unit, point; (point = house.PickSpawnPoint(unit = Engine.AddEntity("walker"))).x !== -1; points.push(point))
				get(unit, IID_Position).JumpTo(point.x, point.z);
			return [points[0], points.length > 100, points.every(a => points.every(b => a === b || Math.hypot(a.x - b.x, a.z - b.z) > 1.59))];
		}
	},

	"unitRadius": {
		start()
		{
			this.boat = add("boat", 50, 50);
		},
		end()
		{
			const { boat } = this;
			// Saved, so that a loaded world must have the same radius.
			this.before = get(boat, IID_Obstruction).GetSize();
			const post = add("marker", 60, 60);
			Engine.AddComponent(post, "Obstruction", { "Unit": {} });
			get(boat, IID_UnitMotion).SetPassabilityClassName("default");
			return [this.before, get(boat, IID_Obstruction).GetSize(), get(post, IID_Obstruction).GetSize()];
		}
	},

	"unknownClass": {
		start()
		{
			Engine.AddEntity("bird");
		}
	},

	"distances": {
		end()
		{
			const manager = system(IID_ObstructionManager);
			const [house, unit] = [add("house", 100, 100), add("walker", 116.8, 100)];
			const result = [manager.DistanceToPoint(house, 100, 107), manager.DistanceToTarget(unit, house),
				[9.9, 10.1, -1].map(max => manager.IsInTargetRange(unit, house, 0, max, false))];
			get(unit, IID_Position).MoveOutOfWorld();
			return [...result, manager.DistanceToTarget(unit, house), manager.IsInTargetRange(unit, house, 0, -1, false)];
		}
	},

	"parabolicRange": {
		end()
		{
			const [archer, target] = [add("marker", 100, 100), add("marker", 100, 169)];
			const hits = (from, to) => system(IID_ObstructionManager).IsInTargetParabolicRange(from, to, 0, 60, 0, false);
			const level = hits(archer, target);
			get(archer, IID_Position).SetHeightOffset(40);
			return [level, hits(archer, target), hits(target, archer)];
		}
	},

	"reachability": {
		end()
		{
			const isReachable = player => system(IID_Pathfinder).IsReachable("default", 50, 50, 50, 200, player);
			const result = [isReachable(1)];
			const gate = get(wall(0, 126, 256, 130), IID_Obstruction);
			result.push(isReachable(1));
			gate.SetOpenFor([1]);
			result.push(isReachable(1), isReachable(2));
			gate.SetActive(false);
			return [...result, isReachable(2)];
		}
	}
};
