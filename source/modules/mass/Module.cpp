#include "modules/mass/Module.h"

#include "modules/mass/battle/MassBattle.h"
#include "modules/mass/bench/Benchmarks.h"

namespace maniple
{

void DescribeMassModule(GameNatives& natives)
{
	RegisterMassBattle(natives);
	natives.AddExtension(
		Benchmark{"bulk", "ns for each of a million entities: a rule in JS, against the same in C++", &MeasureBulk});
	natives.AddExtension(
		Benchmark{"legion", "a hashed tick of the legion mod in a melee, against a memcpy of 48 MB", &MeasureLegion});
}

} // namespace maniple
