#include "tools/bench/Benchmark.h"

#include "core/Platform.h"
#include "core/Text.h"

#include <random>

namespace maniple
{

json::object RunInSubprocess(
	const std::string& mod, std::vector<std::string> arguments, const std::vector<std::string>& variables)
{
	arguments.insert(arguments.begin(), {platform::ExecutablePath().string(), "run", "--perf", "--json", "--mod", mod});
	const std::string output(Trim(platform::RunProgram(arguments, variables)));
	return ParseJson(output.substr(output.rfind('\n') + 1), {}).as_object();
}

json::object MeasureFramesInSubprocess(const std::string& mod, unsigned frames, std::vector<std::string> arguments)
{
	const ScratchPath picture;
	arguments.insert(arguments.begin(),
		{platform::ExecutablePath().string(), "play", "--mod", mod, "--screenshot", picture.path, "--frames",
			std::to_string(frames)});
	const std::string output = platform::RunProgram(arguments, {});
	const std::size_t start = output.rfind(R"({"drawCalls")");
	if (start == std::string::npos)
		throw Error("{} drew no frames", mod);
	return ParseJson(output.substr(start, output.find('\n', start) - start), {}).as_object();
}

double Median(std::vector<double> values)
{
	std::ranges::sort(values);
	return values[values.size() / 2];
}

ScratchPath::ScratchPath() :
	path(std::filesystem::temp_directory_path() / fmt::format("maniple-bench-{:x}", std::random_device()()))
{
}

ScratchPath::~ScratchPath()
{
	std::error_code ignored;
	std::filesystem::remove_all(path, ignored);
}

} // namespace maniple
