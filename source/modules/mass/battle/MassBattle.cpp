#include "modules/mass/battle/MassBattle.h"

#include "modules/mass/battle/Kernels.h"

namespace maniple
{

namespace
{

void MoveMass(Columns<MassPosition> positions, Columns<const MassMotion> motions, Workers workers)
{
	if (positions.GetPageLimit() > 0)
		kernels::SelectInstructionSet();
	const std::vector<std::uint32_t> pages = motions.ListPages();
	workers.ForEach(pages.size(), PackedPool::SlabPages, [&](std::size_t place) {
		const std::size_t page = pages[place];
		const MassMotion* motion = motions.Read(page);
		if (!positions.Read(page) || kernels::IsStill(*motion))
			return;
		MassPosition& position = positions.Write(page);
		kernels::Move(position, *motion);
		(motion->header.present & ~position.header.present).ForEach([&](std::uint32_t row) {
			position.x[row] = position.z[row] = 0;
		});
	});
}

void IndexMass(
	MassBattle& battle, Columns<const MassPosition> positions, Columns<const MassOwner> owners, Workers workers)
{
	if (owners.GetPageLimit() > 0)
		battle.index->Build(positions, owners, workers);
}

/// Applies all of this tick's hits, and then destroys each soldier that has no hitpoints left, from any cause.
void ApplyHits(const MassBattle& battle, Columns<MassHealth> healths, Outbox& outbox, Workers workers)
{
	std::vector<std::int32_t> armours;
	for (std::size_t kind = 0; kind < healths.CountKinds(); ++kind)
		armours.push_back(static_cast<std::int32_t>(healths.Setting("Armour", kind)));
	constexpr std::size_t Pages = PackedPool::SlabPages;
	// Each task takes the hits on a share of the slabs. Their order makes no difference.
	const std::size_t shares =
		battle.hits->size() < Pages ? 1 : std::bit_ceil(std::max<std::size_t>(workers.Count(), 4));
	workers.ForEach(shares, 1, [&](std::size_t share) {
		for (const std::vector<MassBattle::Hit>& hits : *battle.hits)
			for (const auto& [target, damage] : hits)
				if ((target / PageRows / Pages & (shares - 1)) == share && healths.Find(target))
				{
					const std::int32_t armour = armours[healths.KindsOf(target / PageRows)[target % PageRows]];
					std::int16_t& hitpoints = healths.Write(target / PageRows).hitpoints[target % PageRows];
					hitpoints = static_cast<std::int16_t>(
						std::max(hitpoints - std::max(damage - armour, std::min(damage, 1)), 0));
				}
	});
	const std::vector<std::uint32_t> pages = healths.ListPages();
	workers.ForEach((pages.size() + Pages - 1) / Pages, 1, [&](std::size_t block) {
		std::vector<EntityId> dead;
		for (std::size_t place = block * Pages; place < std::min((block + 1) * Pages, pages.size()); ++place)
		{
			const MassHealth& health = *healths.Read(pages[place]);
			(kernels::FindDead(health) & health.header.present).ForEach([&](std::uint32_t row) {
				dead.push_back(health.header.firstEntity + row);
			});
		}
		if (!dead.empty())
			outbox.Defer(SystemEntity, [list = std::move(dead)](Entity self) {
				for (const EntityId entity : list)
					self.world.GetEntities().Destroy(entity);
			});
	});
}

} // namespace

void RegisterMassBattle(GameNatives& natives)
{
	natives.AddPacked(DescribePacked<MassPosition>());
	natives.AddPacked(DescribePacked<MassMotion>({{"Speed", 0, 100}, {"Spacing", 0, 2, 1}}));
	natives.AddPacked(DescribePacked<MassHealth>(
		{{"Max", 1, INT16_MAX, {}, true}, {"Armour", 0, INT16_MAX, 0, true}}, {{"hitpoints", "Max"}}));
	natives.AddPacked(DescribePacked<MassOwner>());
	natives.AddPacked(DescribePacked<MassAttack>(
		{{"Damage", 0, INT16_MAX, {}, true}, {"Range", 0, 250}, {"Sight", 0, 250, 0}, {"Interval", 0, 30, 1}}));
	natives.AddReplaceableComponent<MassBattle>();
	natives.AddSystem(MakeSystem("move mass", TickStage::Motion, &MoveMass));
	natives.AddSystem(MakeSystem("index mass", TickStage::Motion, &IndexMass));
	natives.AddSystem(MakeSystem("decide mass", TickStage::Motion, &DecideMass));
	natives.AddSystem(MakeSystem("wound mass", TickStage::Motion, &ApplyHits));
}

} // namespace maniple
