#include "app/bench/Benchmarks.h"
#include "core/Stopwatch.h"
#include "files/Disk.h"
#include "simulation/templates/TemplateLibrary.h"

namespace maniple
{
namespace
{

constexpr std::size_t AddOnCount = 200;
constexpr std::size_t PatchedTemplates = 50;

/// The first units and buildings of the game that have hit points.
std::vector<std::string> ChoosePatchTargets(const FileSystem& game)
{
	TemplateLibrary library(game, Log());
	std::vector<std::string> names = library.List();
	std::erase_if(names, [&](const std::string& name) {
		return !(name.starts_with("units/") || name.starts_with("buildings/")) ||
			!library.Resolve(name)["Health"]["Max"].Exists();
	});
	if (names.size() < PatchedTemplates)
		throw Error("the game has only {} templates to patch", names.size());
	names.resize(PatchedTemplates);
	return names;
}

/// Writes add-ons that each give one more hit point to `each` of the targets. Returns the options that name them.
std::vector<std::string> WriteAddOns(
	const std::filesystem::path& folder, const std::vector<std::string>& targets, std::size_t each)
{
	const auto write = [](const std::filesystem::path& path, std::string_view text) {
		std::filesystem::create_directories(path.parent_path());
		OutputFile(path).Write(text);
	};
	std::vector<std::string> options;
	for (std::size_t i = 0; i < AddOnCount; ++i)
	{
		const std::string name = fmt::format("add-on-{}", i);
		write(folder / name / "mod.json",
			fmt::format(R"({{"name": "{}", "version": "1", "dependencies": ["public"]}})", name));
		for (std::size_t k = 0; k < each; ++k)
			write(folder / name / TemplateFolder / (targets[(i * each + k) % targets.size()] + ".patch.xml"),
				"<Entity>\n\t<Health>\n\t\t<Max op=\"add\">1</Max>\n\t</Health>\n</Entity>\n");
		options.insert(options.end(), {"--mod", (folder / name).string()});
	}
	return options;
}

double TimeFirstTick(std::vector<std::string> options)
{
	options.insert(options.end(), {"--ticks", "1"});
	const Stopwatch watch;
	RunInSubprocess("public", std::move(options));
	return watch.Seconds() * 1000;
}

} // namespace

Table MeasureAddOns(const BenchContext& context)
{
	constexpr int Pairs = 7;
	const std::vector<std::string> targets = ChoosePatchTargets(FileSystem(context.finder.Resolve({"public"})));
	Table table;
	for (const std::size_t each : {std::size_t{5}, PatchedTemplates})
	{
		const ScratchPath scratch;
		const std::vector<std::string> options = WriteAddOns(scratch.path, targets, each);
		std::vector<double> bare;
		std::vector<double> patched;
		// The runs alternate, so that a busy machine slows both alike.
		for (int i = 0; i < Pairs; ++i)
		{
			bare.push_back(TimeFirstTick({}));
			patched.push_back(TimeFirstTick(options));
		}
		table.push_back({{"add-ons", AddOnCount}, {"templates", targets.size()}, {"patch files", AddOnCount * each},
			{"bare ms", Median(bare)}, {"patched ms", Median(patched)}, {"ratio", Median(patched) / Median(bare)}});
	}
	return table;
}

} // namespace maniple
