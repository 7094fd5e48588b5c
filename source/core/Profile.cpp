#include "core/Profile.h"

#include <algorithm>

namespace maniple
{

void Profile::Add(std::string_view name, double seconds)
{
	auto section = std::find_if(sections.begin(), sections.end(), [&](const Section& s) { return s.name == name; });
	if (section == sections.end())
		section = sections.insert(section, {std::string(name)});
	++section->calls;
	section->seconds += seconds;
	section->longest = std::max(section->longest, seconds);
}

} // namespace maniple
