#pragma once

#include "files/FileSystem.h"
#include "files/ModFinder.h"
#include "support/DiskFixture.h"

namespace maniple::test
{

/// Mods on disk, which are named in the order in which they were added.
class ModStack
{
public:
	/// `relations` are further members of its mod.json.
	ModStack& Add(const std::string& name, DiskFixture::Files files, const std::string& relations = "")
	{
		files["mod.json"] = fmt::format("{{\"name\": \"{}\"{}{}}}", name, relations.empty() ? "" : ",\n", relations);
		named.push_back(disk.Write(name, files).string());
		return *this;
	}

	/// Adds a mod that depends on the one named "game".
	ModStack& AddOn(const std::string& name, DiskFixture::Files files, const std::string& relations = "")
	{
		return Add(name, std::move(files), R"("dependencies": ["game"])" + (relations.empty() ? "" : ", " + relations));
	}

	std::vector<Mod> Resolve() const { return ModFinder(disk.root / "bundled").Resolve(named); }
	FileSystem Open() const { return FileSystem(Resolve()).Frozen(); }

	DiskFixture disk;
	std::vector<std::string> named;
};

} // namespace maniple::test
