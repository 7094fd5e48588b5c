#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace maniple
{

/// The keys and subnets that may not join. The list is stored in a JSON file.
class Bans
{
public:
	/// Throws if the file is there and damaged.
	explicit Bans(std::filesystem::path file);

	/// `address` may be empty. Loopback is never banned, because behind a tunnel or proxy every player has that
	/// address. If the file cannot be written, `Add` and `Remove` throw, and the change holds until the program ends.
	void Add(const std::string& name, const std::string& key, const std::string& address);
	void Remove(const std::string& name);

	bool Covers(const std::string& key, const std::string& address) const;

private:
	struct Entry
	{
		std::string name;
		std::string key;
		std::string subnet;
	};

	void Write() const;

	const std::filesystem::path path;
	std::vector<Entry> entries;
};

} // namespace maniple
