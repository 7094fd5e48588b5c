#include "network/server/Bans.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "files/Json.h"
#include "network/transport/Address.h"

#include <algorithm>

namespace maniple
{

Bans::Bans(std::filesystem::path file) : path(std::move(file))
{
	if (std::error_code ignored; !std::filesystem::exists(path, ignored))
		return;
	const SourcePosition where{path.string()};
	const json::value list = ParseJson(ReadFile(path), where);
	if (!list.is_array())
		throw Error(where, "this must be a list of bans; mend it, or delete it");
	for (const json::value& entry : list.get_array())
	{
		const auto read = [&](const char* key) {
			const json::value* field = entry.is_object() ? entry.get_object().if_contains(key) : nullptr;
			if (!field || !field->is_string())
				throw Error(where, "a ban has no {}; mend this file, or delete it", Quote(key));
			return std::string(field->get_string());
		};
		entries.push_back({read("name"), read("key"), read("address")});
	}
}

void Bans::Add(const std::string& name, const std::string& key, const std::string& address)
{
	entries.push_back({name, key, IsLoopback(address) ? "" : SubnetOf(address)});
	Write();
}

void Bans::Remove(const std::string& name)
{
	if (std::erase_if(entries, [&](const Entry& entry) { return entry.name == name; }) == 0)
		throw Error("nobody named {} is banned; the list is in {}", Quote(name), path.string());
	Write();
}

bool Bans::Covers(const std::string& key, const std::string& address) const
{
	const std::string subnet = SubnetOf(address);
	return std::ranges::any_of(
		entries, [&](const Entry& entry) { return entry.key == key || (!subnet.empty() && entry.subnet == subnet); });
}

void Bans::Write() const
{
	json::array list;
	for (const auto& [name, key, subnet] : entries)
		list.push_back({{"name", name}, {"key", key}, {"address", subnet}});
	WriteFileAtomically(path, SerializeJson(list) + "\n");
}

} // namespace maniple
