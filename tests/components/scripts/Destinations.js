/* exported Scenes */

const Scenes = {
	"rings": {
		end()
		{
			const units = Array.from({ "length": 5 }, () => add("walker", 20, 20));
			return system(IID_Pathfinder).DistributeAround(units, 100, 100).map(({ x, y }) => [x - 100, y - 100]);
		}
	},

	"row": {
		end()
		{
			const units = Array.from({ "length": 30 }, (_, i) => add("walker", 200 - 4 * i, 20));
			const places = system(IID_Pathfinder).DistributeAround(units, 100, 100);
			return [places.every(({ x }, i) => i === 0 || x <= places[i - 1].x), system(IID_Pathfinder).DistributeAround([], 0, 0)];
		}
	},

	"arrival": {
		end()
		{
			const [unit, leader] = [add("walker", 20, 20), add("walker", 30, 20)];
			const motion = get(unit, IID_UnitMotion);
			get(leader, IID_Position).SetYRotation(0);
			return [
				() => {},
				() => motion.MoveToPointRange(24, 20, 0, 5),
				() => motion.MoveToPointRange(40, 20, 0, 5),
				() => motion.MoveToFormationOffset(leader, -10, 0),
				() => get(leader, IID_UnitMotion).MoveToPointRange(90, 90, 0, 0),
				() => motion.StopMoving()
			].map(act =>
			{
				act();
				return motion.PossiblyAtDestination();
			});
		}
	}
};
