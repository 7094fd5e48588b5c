#include "app/cli/Subcommand.h"
#include "app/setup/Application.h"
#include "core/Text.h"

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

json::value ExplainAsJson(const ParamNode& root)
{
	json::array values;
	ForEachValue(root, "", [&](const std::string& path, const ParamNode& node) {
		const SourcePosition where = node.origin.ToPosition();
		values.push_back({{"path", path}, {"value", node.text}, {"file", where.file}, {"line", where.line},
			{"column", where.column}});
	});
	return values;
}

void Explain(const ParamNode& root, std::string_view indent)
{
	ForEachValue(root, "", [&](const std::string& path, const ParamNode& node) {
		const SourcePosition where = node.origin.ToPosition();
		fmt::print(
			"{}{} = {}  ({})\n", indent, path, Quote(node.text), SourcePosition{where.file, where.line}.ToString());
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
	for (const std::string& name : all ? library.List() : named)
	{
		try
		{
			const ParamNode& root = library.Resolve(name);
			if (explain && !options.Has("json"))
			{
				fmt::print("{}", all ? name + "\n" : "");
				Explain(root, all ? "  " : "");
			}
			else if (json::value value = explain ? ExplainAsJson(root) : root.ToJson(); !value.is_null() || !all)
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
				{"explain", nullptr, "give each value with the file and line that set it"},
				{"json", nullptr, "print on one line; with --explain, as JSON"}},
		.run = &DoTemplate};
}

} // namespace maniple
