#pragma once

#include "files/Json.h"
#include "files/ModFinder.h"
#include "simulation/types/NativeType.h"

namespace maniple
{

/// Rows of figures. Every row has the same keys, in the same order.
using Table = std::vector<json::object>;

/// What the program gives to a benchmark.
struct BenchContext
{
	const NativeCatalog& natives;
	const ModFinder& finder;
	std::filesystem::path benchmarkMods; ///< The folder of the mods that exist only to be measured.
};

/// A benchmark that `maniple bench` can run. Add one with `GameNatives::AddExtension`.
struct Benchmark
{
	std::string name;
	std::string about;
	std::function<Table(const BenchContext&)> measure;
};

/// Runs `maniple run --perf --json` in a new process, so that its peak memory can be measured, and gives its report.
/// Each of `variables` is a NAME=VALUE for its environment.
json::object RunInSubprocess(
	const std::string& mod, std::vector<std::string> arguments, const std::vector<std::string>& variables = {});

/// Runs `maniple play --screenshot --frames` in a new process, since this one may have no window, and gives what a
/// frame of the mod's interface costs.
json::object MeasureFramesInSubprocess(const std::string& mod, unsigned frames, std::vector<std::string> arguments);

double Median(std::vector<double> values);

/// An unused path among the temporary files. The file or folder that is made there is removed with this object.
struct ScratchPath
{
	ScratchPath();
	ScratchPath(const ScratchPath&) = delete;
	ScratchPath& operator=(const ScratchPath&) = delete;
	~ScratchPath();

	const std::string path;
};

} // namespace maniple
