#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "core/Text.h"
#include "files/PatchFaults.h"
#include "files/PatchNames.h"

namespace maniple
{
namespace
{

/// Calls `visit(path, node)` for each node with text, and each with nothing in it.
void ForEachValue(const ParamNode& parent, const std::string& prefix,
	const std::function<void(const std::string&, const ParamNode&)>& visit)
{
	for (const ParamNode& node : parent.children)
	{
		if (!node.text.empty() || node.children.empty())
			visit(prefix + node.name, node);
		ForEachValue(node, prefix + node.name + "/", visit);
	}
}

/// Empty for a value that the engine made.
std::string NameMod(const FileSystem& files, const Origin& origin)
{
	const Mod* owner = files.FindOwner(origin.ToPosition().file);
	return owner ? owner->name : "";
}

json::value ExplainAsJson(const FileSystem& files, const ParamNode& root)
{
	const auto describe = [&](json::object entry, const Origin& origin) {
		const SourcePosition where = origin.ToPosition();
		const std::optional<PatchName> patch = ParsePatchId(where.file);
		entry.insert({{"file", patch ? patch->path : where.file}, {"line", where.line}, {"column", where.column},
			{"mod", NameMod(files, origin)}});
		return entry;
	};
	json::array values;
	ForEachValue(root, "", [&](const std::string& path, const ParamNode& node) {
		json::object entry = describe({{"path", path}, {"value", node.text}}, node.origin);
		json::array& earlier = entry["earlier"].emplace_array();
		for (const Origin& origin : node.earlier)
			earlier.emplace_back(describe({}, origin));
		values.emplace_back(std::move(entry));
	});
	return values;
}

void Explain(const FileSystem& files, const ParamNode& root, std::string_view indent)
{
	const auto describe = [&](const Origin& origin) {
		const SourcePosition where = origin.ToPosition();
		const std::string mod = NameMod(files, origin);
		return fmt::format(
			"({}){}{}", SourcePosition{where.file, where.line}.ToString(), mod.empty() ? "" : " by ", mod);
	};
	ForEachValue(root, "", [&](const std::string& path, const ParamNode& node) {
		std::string sources = describe(node.origin);
		for (auto origin = node.earlier.rbegin(); origin != node.earlier.rend(); ++origin)
			sources += ", over " + describe(*origin);
		fmt::print("{}{} = {}  {}\n", indent, path, Quote(node.text), sources);
	});
}

void PrintIndented(const json::value& value, std::size_t depth)
{
	if (!value.is_object() || value.get_object().empty())
		return fmt::print("{}", SerializeJson(value));
	const char* separator = "{";
	for (const auto& [key, child] : value.get_object())
	{
		fmt::print("{}\n{:{}}{}: ", std::exchange(separator, ","), "", 2 * depth + 2, Quote(key));
		PrintIndented(child, depth + 1);
	}
	fmt::print("\n{:{}}}}", "", 2 * depth);
}

int DoTemplate(const Options& options)
{
	const bool all = options.Has("all");
	const std::vector<std::string> named = all ? options.Operands({}, 0) : options.Operands({"NAME (or --all)"}, 1);
	const bool explain = options.Has("explain");
	const FileSystem files = OpenMods(options);
	const Log log = Log::Console();
	TemplateLibrary library(files, log);
	json::object results;
	int status = 0;
	for (const Diagnostic& fault : FindPatchFaults(files))
		if (fault.where.file.ends_with(".xml"))
		{
			log.Report(fault);
			status = 1;
		}
	for (const std::string& name : all ? library.List() : named)
	{
		try
		{
			const ParamNode& root = library.Resolve(name);
			if (explain && !options.Has("json"))
			{
				fmt::print("{}", all ? name + "\n" : "");
				Explain(files, root, all ? "  " : "");
			}
			else if (json::value value = explain ? ExplainAsJson(files, root) : root.ToFullJson();
					 !value.is_null() || !all)
				results[name] = std::move(value);
		}
		catch (const Error& error)
		{
			// A filter resolves to no template by itself, so `--all` leaves it out.
			if (all && dynamic_cast<const UnknownTemplate*>(&error))
				continue;
			log.Report(error.GetDiagnostic());
			status = 1;
		}
	}
	if ((explain && !options.Has("json")) || (!all && results.empty()))
		return status;
	const json::value result = all ? json::value(std::move(results)) : results.begin()->value();
	if (options.Has("json"))
		fmt::print("{}", SerializeJson(result));
	else
		PrintIndented(result, 0);
	fmt::print("\n");
	return status;
}

} // namespace

Subcommand TemplateCommand()
{
	return {.name = "template",
		.arguments = "--mod M... (NAME | --all)",
		.summary = "Prints a resolved template as JSON, as scripts see it.",
		.example = "maniple template --mod volley players/strong --explain",
		.options = ModOption() +
			OptionList{{"all", nullptr, "print one object, from each name to its template"},
				{"explain", nullptr, "give each value with the mods, files and lines that set it"},
				{"json", nullptr, "print on one line; with --explain, as JSON"}},
		.run = &DoTemplate};
}

} // namespace maniple
