#pragma once

#include "components/Catalog.h"
#include "files/Disk.h"
#include "game/match/Match.h"
#include "support/Assertions.h"
#include "support/Engine.h"

namespace maniple::test
{

/// The small mod in support/lamps, and a set-up that collects what is logged and printed.
struct LampsMod
{
	LampsMod() = default;
	LampsMod(const LampsMod&) = delete;
	LampsMod& operator=(const LampsMod&) = delete;

	/// The text of a file under tests/.
	static std::string Read(const std::string& path) { return ReadFile(std::filesystem::path(MANIPLE_TESTS) / path); }

	static FileSystem Open(const std::string& folder)
	{
		Mod mod = ReadManifest(std::filesystem::path(MANIPLE_TESTS) / folder);
		mod.sources = OpenSources(mod.path);
		mod.requested = true;
		return FileSystem({mod});
	}

	std::unique_ptr<Match> StartMatch() const
	{
		return std::make_unique<Match>(setup, files, json::object{{"settings", json::object()}});
	}

	std::vector<Diagnostic> logged;
	std::string printed;
	NativeCatalog natives = MakeCatalog();
	WorldSetup setup{.engine = SharedEngine(),
		.natives = natives,
		.log = Log([this](const Diagnostic& each) { logged.push_back(each); },
			[this](std::string_view text) { printed += text; })};
	FileSystem files = Open("support/lamps");
};

} // namespace maniple::test
