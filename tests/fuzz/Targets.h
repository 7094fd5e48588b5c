#pragma once

#include "files/Disk.h"
#include "game/session/SessionContext.h"

/// What libFuzzer can be aimed at. A target may throw `Error`, which is how bad input is refused. Any other exception,
/// a sanitizer's report, a hang or a huge allocation is a finding.
namespace maniple::fuzz
{

struct Target
{
	std::string_view name;
	void (*run)(std::string_view input);
	std::vector<std::string> (*makeSeeds)();
};

std::vector<Target> ListCallTargets();
std::vector<Target> ListModTargets();
std::vector<Target> ListPacketTargets();
std::vector<Target> ListStateTargets();

/// With `--explain=1`, a target prints why an input is refused, and what scripts print.
bool IsExplaining();

/// These last as long as the process.
const SessionContext& GetContext();
const std::filesystem::path& GetScratchFolder();

std::filesystem::path PathOfFixture(std::string_view name);

/// A small game that uses most native components, and takes commands.
const FileSystem& GetGame();
json::object MakeAttributes();

/// Texts, each after its length. The last may be cut short.
std::vector<std::string_view> SplitParts(std::string_view input);
std::string JoinParts(const std::vector<std::string>& parts);

} // namespace maniple::fuzz
