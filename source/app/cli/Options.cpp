#include "app/cli/Options.h"

#include "core/Text.h"
#include "files/Disk.h"
#include "files/PlainText.h"

#include <boost/program_options.hpp>
#include <charconv>
#include <cmath>
#include <sstream>

namespace maniple
{
namespace
{

namespace po = boost::program_options;

po::options_description ToDescription(const OptionList& known)
{
	po::options_description description("Options", 110);
	for (const Option& option : known)
		if (option.value)
			description.add_options()(option.name, po::value<std::string>()->value_name(option.value), option.help);
		else
			description.add_options()(option.name, option.help);
	return description;
}

template<class Number>
std::optional<Number> ParseAll(std::string_view text)
{
	Number number{};
	const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
	return problem == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace

Options::Options(const OptionList& known, std::span<const std::string> arguments)
{
	std::vector<std::string> names;
	for (const Option& option : known)
		names.push_back(fmt::format("--{}", option.name));
	const po::options_description description = ToDescription(known);
	try
	{
		// An abbreviation that works today would break when an option is added.
		const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
		po::command_line_parser parser(std::vector(arguments.begin(), arguments.end()));
		for (const po::option& given : parser.options(description).style(style).run().options)
		{
			const std::string value = given.value.empty() ? "" : given.value.front();
			if (given.position_key >= 0)
				operands.push_back(value);
			else if (std::ranges::find(names, value) != names.end() || (value.empty() && !given.value.empty()))
				throw UsageError("--{} needs a value", given.string_key);
			else
				values[given.string_key].push_back(value);
		}
	}
	catch (const po::unknown_option& error)
	{
		throw UsageError(
			"there is no option {}{}", error.get_option_name(), Suggest(error.get_option_name(), names, "", ""));
	}
	catch (const po::error& error)
	{
		throw UsageError("{}", error.what());
	}
	for (const Option& option : known)
		if (option.value && !option.repeats && All(option.name).size() > 1)
			throw UsageError("--{} can be given only once", option.name);
}

void Options::ReadConfig(const OptionList& known, const std::string& path)
{
	std::vector<std::string> names;
	for (const Option& option : known)
		names.emplace_back(option.name);
	std::map<std::string, std::vector<std::string>> found;
	std::istringstream lines(NormaliseText(ReadFile(path)));
	SourcePosition where{path};
	for (std::string line; std::getline(lines, line);)
	{
		++where.line;
		const std::size_t sign = line.find('=');
		const std::string name(Trim(std::string_view(line).substr(0, sign)));
		const std::string value(sign == std::string::npos ? "" : Trim(std::string_view(line).substr(sign + 1)));
		if (Trim(line).empty() || name.starts_with('#'))
			continue;
		const auto option = std::ranges::find(known, name, &Option::name);
		if (option == known.end())
			throw Error(where, "there is no option {}{}", Quote(name), Suggest(name, names));
		if (option->value && value.empty())
			throw Error(where, "write {} = {}", name, option->value);
		if (!option->value && !value.empty() && value != "true" && value != "false")
			throw Error(where, "{} is true or false, not {}", name, Quote(value));
		if (!option->repeats && found.contains(name))
			throw Error(where, "{} can be given only once", name);
		if (option->value || value != "false")
			found[name].push_back(value);
	}
	values.merge(found);
}

std::string Options::Describe(const OptionList& known)
{
	std::ostringstream text;
	text << ToDescription(known);
	return text.str();
}

std::vector<std::string> Options::All(const std::string& name) const
{
	return Has(name) ? values.at(name) : std::vector<std::string>();
}

std::optional<std::string> Options::Text(const std::string& name) const
{
	return Has(name) ? std::optional(values.at(name).front()) : std::nullopt;
}

std::optional<std::uint32_t> Options::Integer(const std::string& name, std::uint32_t minimum) const
{
	return Has(name) ? std::optional(ParseInteger(values.at(name).front(), "--" + name, minimum)) : std::nullopt;
}

std::optional<double> Options::Decimal(const std::string& name) const
{
	if (!Has(name))
		return std::nullopt;
	const std::optional<double> number = ParseAll<double>(values.at(name).front());
	if (!number || !std::isfinite(*number) || *number < 0)
		throw UsageError("--{} must be a number from 0 up, not {}", name, Quote(values.at(name).front()));
	return number;
}

bool Options::ChoosesAlternative(const char* name, const char* byDefault, const char* alternative) const
{
	const std::string value = Text(name).value_or(byDefault);
	if (value != byDefault && value != alternative)
		throw UsageError("--{} must be {} or {}, not {}", name, byDefault, alternative, Quote(value));
	return value == alternative;
}

const std::vector<std::string>& Options::Operands(const std::vector<std::string>& names, std::size_t required) const
{
	if (operands.size() < required)
		throw UsageError("{} is missing", names[operands.size()]);
	if (operands.size() > names.size())
		throw UsageError("the argument {} is one too many", Quote(operands[names.size()]));
	return operands;
}

std::uint32_t ParseInteger(std::string_view text, std::string_view what, std::uint32_t minimum)
{
	const std::optional<std::uint32_t> number = ParseAll<std::uint32_t>(text);
	if (!number || *number < minimum)
		throw UsageError("{} must be a whole number from {} to 4294967295, not {}", what, minimum, Quote(text));
	return *number;
}

} // namespace maniple
