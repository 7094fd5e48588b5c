/* exported Scenes */

const Scenes = {
	"falloff": {
		start()
		{
			add("keep", 100, 100);
			this.unit = add("walker", 100, 160, 2);
			get(this.unit, IID_UnitMotion).MoveToPointRange(100, 120, 0, 0);
			Engine.AddComponent(add("marker", 204, 100), "TerritoryInfluence", { "Radius": 16 });
		},
		end()
		{
			const land = system(IID_TerritoryManager);
			return [[100, 135, 136, 204].map(x => land.GetOwner(x, 100)), land.IsConnected(130, 100), land.IsConnected(204, 100),
				land.GetNeighbours(204, 100, false), get(this.unit, IID_Ear).territory];
		}
	},

	"capture": {
		end()
		{
			const keep = add("keep", 100, 100);
			const owner = () => system(IID_TerritoryManager).GetOwner(110, 100);
			const owners = [owner()];
			get(keep, IID_Ownership).SetOwner(2);
			owners.push(owner());
			get(keep, IID_Position).MoveOutOfWorld();
			return [...owners, owner()];
		}
	},

	"queryAtOnce": {
		start()
		{
			add("keep", 100, 100);
			this.notes.push(system(IID_TerritoryManager).GetOwner(110, 100));
		}
	}
};
