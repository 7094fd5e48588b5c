#include "simulation/types/NameTable.h"

#include <algorithm>

namespace maniple
{

NameTable::NameTable(std::vector<std::string> engineNames, std::vector<std::string> pinned) : names(1)
{
	for (std::string& name : engineNames)
	{
		if (!name.empty())
			defined.emplace(name, GetLimit());
		names.push_back(std::move(name));
	}
	names.resize(FirstScriptNumber);
	std::ranges::move(pinned, std::back_inserter(names));
}

std::optional<std::uint32_t> NameTable::Define(const std::string& name)
{
	if (defined.contains(name))
		return std::nullopt;
	const auto number =
		static_cast<std::uint32_t>(std::find(names.begin() + FirstScriptNumber, names.end(), name) - names.begin());
	if (number == GetLimit())
		names.push_back(name);
	return defined[name] = number;
}

std::optional<std::uint32_t> NameTable::Find(std::string_view name) const
{
	const auto found = defined.find(name);
	return found == defined.end() ? std::nullopt : std::optional(found->second);
}

std::string_view NameTable::NameOf(std::uint32_t number) const
{
	return number < GetLimit() && Find(names[number]) == number ? names[number] : std::string_view();
}

std::vector<std::string> NameTable::ListDefined() const
{
	std::vector<std::string> list;
	for (const auto& [name, number] : defined)
		list.push_back(name);
	return list;
}

} // namespace maniple
