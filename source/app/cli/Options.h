#pragma once

#include "core/Error.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace maniple
{

/// Wrong use of the command line. It ends a command with status 2.
class UsageError : public Error
{
public:
	using Error::Error;
};

/// What a command does with the path that an option names. The sandbox allows just that.
enum class PathUse
{
	None,
	Input,
	Output,
	OutputFolder,
	Mod ///< A folder or a zip, unless it is a mod's name.
};

struct Option
{
	const char* name;
	const char* value; ///< What stands for its value in the help; null for a flag.
	const char* help;
	bool repeats = false;
	PathUse path = PathUse::None;
};

/// An option that names a file to read.
inline Option InputOption(const char* name, const char* value, const char* help)
{
	return {name, value, help, false, PathUse::Input};
}

/// An option that names a file to write.
inline Option OutputOption(const char* name, const char* help)
{
	return {name, "FILE", help, false, PathUse::Output};
}

/// `--mod`, with a command's own help text.
inline Option ModsOption(const char* help)
{
	return {"mod", "M", help, true, PathUse::Mod};
}

using OptionList = std::vector<Option>;

inline OptionList operator+(OptionList first, const OptionList& second)
{
	first.insert(first.end(), second.begin(), second.end());
	return first;
}

/// The parsed arguments of one command. Its getters throw `UsageError`.
class Options
{
public:
	Options(const OptionList& known, std::span<const std::string> arguments);

	/// Adds the options in a file, one a line, as `name = value` or `flag`. An option that is already given keeps its
	/// value.
	void ReadConfig(const OptionList& known, const std::string& path);

	/// The table of options for `--help`.
	static std::string Describe(const OptionList& known);

	bool Has(const std::string& name) const { return values.contains(name); }
	std::vector<std::string> All(const std::string& name) const;
	std::optional<std::string> Text(const std::string& name) const;
	std::optional<std::uint32_t> Integer(const std::string& name, std::uint32_t minimum = 0) const;
	std::optional<double> Decimal(const std::string& name) const;

	/// For an option with two possible values: whether it is set to `alternative`.
	bool ChoosesAlternative(const char* name, const char* byDefault, const char* alternative) const;

	/// The arguments that are no option. `names` stand for them in messages, and the first `required` must be given.
	const std::vector<std::string>& Operands(const std::vector<std::string>& names, std::size_t required) const;
	void RequireNoOperands() const { Operands({}, 0); }
	const std::vector<std::string>& AllOperands() const { return operands; }

private:
	std::map<std::string, std::vector<std::string>> values;
	std::vector<std::string> operands;
};

/// Throws `UsageError`, naming `what`, unless all of the text is a whole number from `minimum` up.
std::uint32_t ParseInteger(std::string_view text, std::string_view what, std::uint32_t minimum = 0);

} // namespace maniple
