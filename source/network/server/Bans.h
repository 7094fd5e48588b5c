#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace maniple
{

/// Those who may not join, by key and by address. It lasts in a file.
class Bans
{
public:
	/// Throws if the file is there and damaged.
	explicit Bans(std::filesystem::path file);

	/// The address may be empty. Loopback is never banned, because a tunnel or a proxy brings everyone from there.
	/// If the file cannot be written, this and the next throw, and the change holds for this run.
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
