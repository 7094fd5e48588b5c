#pragma once

#include "files/Json.h"
#include "files/ModFinder.h"
#include "simulation/types/NativeType.h"

namespace maniple
{

/// Rows of figures. Every row has the same keys, in the same order.
using Table = std::vector<json::object>;

/// What the program lends to a benchmark.
struct BenchContext
{
	const NativeCatalog& natives;
	const ModFinder& finder;
	std::filesystem::path benchmarkMods; ///< The folder of the mods that exist only to be measured.
};

/// One that `maniple bench` can run. It is an extension for `GameNatives::AddExtension`.
struct Benchmark
{
	std::string name;
	std::string about;
	std::function<Table(const BenchContext&)> measure;
};

/// The last line of `run --perf --json`, from a process of its own, so that its memory is its own. `variable` is a
/// NAME=VALUE for its environment.
json::object RunApart(const std::string& mod, std::vector<std::string> arguments, const std::string& variable = {});

double Median(std::vector<double> values);

/// A file that is removed with this object.
struct ScratchFile
{
	ScratchFile();
	ScratchFile(const ScratchFile&) = delete;
	ScratchFile& operator=(const ScratchFile&) = delete;
	~ScratchFile() { std::remove(path.c_str()); }

	const std::string path;
};

} // namespace maniple
