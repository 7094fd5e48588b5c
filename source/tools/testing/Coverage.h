#pragma once

#include "files/FileSystem.h"
#include "script/ScriptWatcher.h"

namespace maniple
{

/// Counts how often each line and function runs, in every realm that is made during its lifetime. It covers the scripts
/// of the mods that the user named, apart from their tests.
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

	/// Call it once those realms have ended. The report also lists simulation and map scripts that were never loaded.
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
