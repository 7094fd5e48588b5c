#include "tools/bench/Benchmark.h"

#include "core/Platform.h"
#include "core/Text.h"

#include <random>

namespace maniple
{

json::object RunApart(const std::string& mod, std::vector<std::string> arguments, const std::string& variable)
{
	arguments.insert(arguments.begin(), {platform::ExecutablePath().string(), "run", "--perf", "--json", "--mod", mod});
	if (!variable.empty())
		arguments.insert(arguments.begin(), {"/usr/bin/env", variable});
	const std::string output(Trim(platform::RunProgram(arguments)));
	return ParseJson(output.substr(output.rfind('\n') + 1), {}).as_object();
}

double Median(std::vector<double> values)
{
	std::ranges::sort(values);
	return values[values.size() / 2];
}

ScratchFile::ScratchFile() :
	path(std::filesystem::temp_directory_path() / fmt::format("maniple-bench-{:x}", std::random_device()()))
{
}

} // namespace maniple
