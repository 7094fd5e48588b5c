#include "modules/mass/bench/Benchmarks.h"

#include "modules/mass/battle/Mass.h"
#include "tools/bench/BenchWorld.h"

namespace maniple
{

namespace
{

/// A whole page goes through a plain loop, which the compiler may vectorise.
template<class Visit>
void VisitRows(const RowMask& rows, const Visit& visit)
{
	if (!rows.IsFull())
		return rows.ForEach(visit);
	for (std::uint32_t row = 0; row < PageRows; ++row)
		visit(row);
}

// `BurnGround` and `ShakeMorale` are the C++ twins of the rules in benchmarks/mass/simulation/components/Rules.js.

void BurnGround(World& world)
{
	const Columns<const MassPosition> positions(world);
	const Columns<MassHealth> healths(world);
	for (const std::size_t page : healths.ListPages())
		if (const MassPosition* position = positions.Read(page); position && healths.Read(page))
		{
			MassHealth& health = healths.Write(page);
			VisitRows(position->header.present & health.header.present, [&](std::uint32_t row) {
				const std::int32_t dx = (position->x[row] >> 10) - 500;
				const std::int32_t dz = (position->z[row] >> 10) - 500;
				if (dx * dx + dz * dz < 300 * 300)
					--health.hitpoints[row];
			});
		}
}

void ShakeMorale(World& world)
{
	const Columns<const MassHealth> healths(world);
	const Columns<MassAttack> attacks(world);
	std::vector<std::int32_t> maxHitpoints;
	for (std::size_t kind = 0; kind < healths.CountKinds(); ++kind)
		maxHitpoints.push_back(static_cast<std::int32_t>(healths.Setting("Max", kind)));
	for (const std::size_t page : attacks.ListPages())
		if (const MassHealth* health = healths.Read(page); health && attacks.Read(page))
		{
			MassAttack& attack = attacks.Write(page);
			const std::uint16_t* kinds = attacks.KindsOf(page);
			VisitRows(health->header.present & attack.header.present, [&](std::uint32_t row) {
				const std::int32_t courage =
					100 * health->hitpoints[row] / maxHitpoints[kinds[row]] - (attack.target[row] != 0 ? 10 : 0);
				attack.stance[row] = courage < 70 ? MassAttack::Ignore : MassAttack::Engage;
			});
		}
}

} // namespace

Table MeasureBulk(const BenchContext& context)
{
	ScriptEngine engine;
	Table table;
	for (const bool isThinned : {false, true})
		for (const auto& [name, rule] : {std::pair("Burn", &BurnGround), std::pair("Morale", &ShakeMorale)})
		{
			const BenchWorld scripted(context, engine, "mass");
			const BenchWorld native(context, engine, "mass");
			for (const BenchWorld* each : {&scripted, &native})
			{
				each->Call("Fill");
				if (isThinned)
					each->Call("Thin");
			}
			std::vector<double> inScript, inNative;
			for (int pass = 0; pass < 41; ++pass)
			{
				inScript.push_back(TimeEach([&, method = name] { scripted.Call(method); }));
				inNative.push_back(TimeEach([&, function = rule] { function(native.world); }));
			}
			if (scripted.world.GetComponentManager().Hash().hash != native.world.GetComponentManager().Hash().hash)
				throw Error("the rule {} has done something else in JS than in C++", name);
			table.push_back({{"rule", name}, {"ids", isThinned ? "a third gone" : "all living"},
				{"JS", Median(inScript)}, {"C++", Median(inNative)}, {"ratio", Median(inScript) / Median(inNative)}});
		}
	return table;
}

} // namespace maniple
