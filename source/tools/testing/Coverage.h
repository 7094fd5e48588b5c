#pragma once

#include "files/FileSystem.h"
#include "script/ScriptWatcher.h"

namespace maniple
{

/// Counts what runs of the scripts of the mods that the user named, in every realm of its lifetime. Tests are left out.
class Coverage final : ScriptWatcher
{
public:
	struct Report
	{
		std::string lcov;
		std::size_t lines = 0;
		std::size_t linesRun = 0;
	};

	Coverage(ScriptEngine& target, FileSystem mods);
	Coverage(const Coverage&) = delete;
	Coverage& operator=(const Coverage&) = delete;
	~Coverage() override;

	/// Once those realms have ended. It includes the simulation's and the maps' scripts that none of them has loaded.
	Report Finish(const Log& log);

private:
	void OnRealmMade(Realm& made) override;
	void OnRealmEnding(Realm& ending) noexcept override;
	bool IsCounted(const std::string& file) const;

	ScriptEngine& engine;
	const FileSystem files;
	const Log silent;
	Random random = Random::FromSeed(1);
	Realm realm;
	ScriptValue counter;
	std::exception_ptr failure;
};

} // namespace maniple
