#include "app/cli/Help.h"

#include "core/Product.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

namespace maniple
{
namespace
{

/// The commands' examples are written for the engine's own program.
std::string ExampleOf(const Subcommand& command)
{
	return boost::replace_all_copy(std::string(command.example), "maniple ", fmt::format("{} ", GetProduct().name));
}

/// A line of text for roff, with what stands between backquotes in bold.
std::string ToRoff(std::string_view text)
{
	std::string roff = "\\&";
	bool isBold = false;
	for (const char each : text)
		switch (each)
		{
		case '\\':
			roff += "\\e";
			break;
		case '-':
			roff += "\\-";
			break;
		case '\'':
			roff += "\\(aq";
			break;
		case '\n':
			roff += "\n\\&";
			break;
		case '`':
			isBold = !isBold;
			roff += isBold ? "\\fB" : "\\fR";
			break;
		default:
			roff += each;
		}
	return roff + "\n";
}

std::string ManualEntry(std::string_view term, std::string_view meaning)
{
	return ".TP\n" + ToRoff(term) + ToRoff(meaning);
}

std::string ManualSection(const Subcommand& command)
{
	std::string roff = fmt::format(".SS {}\n", command.name);
	roff += ToRoff(fmt::format("`{} {}` {}", GetProduct().name, command.name, command.arguments));
	roff += ".PP\n" + ToRoff(command.summary);
	for (const Option& option : command.options)
		roff += ManualEntry(
			fmt::format("`--{}`{}{}", option.name, option.value ? " " : "", option.value ? option.value : ""),
			option.help);
	return roff + ".PP\nExample:\n.IP\n" + ToRoff(ExampleOf(command));
}

std::string ManualClosingSections()
{
	const std::string_view name = GetProduct().name;
	return ".SH EXIT STATUS\n" + ManualEntry("`0`", "Success") + ManualEntry("`1`", "Wrong input, or a failed check") +
		ManualEntry("`2`", "Wrong usage") + ".SH ENVIRONMENT\n" +
		ManualEntry("`XDG_DATA_HOME`, `XDG_CONFIG_HOME`, `XDG_DATA_DIRS`",
			"The folders of the files below. The defaults are ~/.local/share, ~/.config and /usr/local/share:/usr/share.") +
		ManualEntry("`MANIPLE_PASSWORD`", "The password of a network game, in place of `--password`") + ".SH FILES\n" +
		ManualEntry(fmt::format("$XDG_DATA_HOME/{}", name), "Saves, replays, screenshots and high scores") +
		ManualEntry(fmt::format("$XDG_DATA_HOME/{0}/mods, $XDG_DATA_DIRS/{0}/mods", name),
			"Mods that `--mod` finds by name, after the bundled ones") +
		ManualEntry(fmt::format("$XDG_CONFIG_HOME/{}/options.json", name), "Options and key bindings") +
		".SH SEE ALSO\n" + ToRoff("Maniple's manual, which its package puts in /usr/share/doc/maniple.");
}

} // namespace

std::string DescribeVersion()
{
	const Product product = GetProduct();
	if (product.name == "maniple")
		return "maniple " MANIPLE_VERSION;
	return fmt::format(
		"{}{}{} (maniple {})", product.name, product.version.empty() ? "" : " ", product.version, MANIPLE_VERSION);
}

std::string DescribeProgram(const std::vector<Subcommand>& commands)
{
	std::string text = fmt::format("Usage: {} COMMAND [OPTION]...\n\nCommands:\n", GetProduct().name);
	for (const Subcommand& command : commands)
		text += fmt::format("  {:<10}{}\n", command.name, command.summary);
	return text +
		fmt::format("\n`{0} COMMAND --help` gives its options and an example; `{0} --version` gives the release.\n",
			GetProduct().name);
}

std::string DescribeCommand(const Subcommand& command)
{
	return fmt::format("Usage: {} {} {}\n\n{}\n\n{}\nExample:\n  {}\n", GetProduct().name, command.name,
		command.arguments, command.summary, Options::Describe(command.options), ExampleOf(command));
}

std::string WriteManual(const std::vector<Subcommand>& commands)
{
	const Product product = GetProduct();
	// With no date, so that each build writes the same bytes.
	std::string roff = fmt::format(
		".TH {} 6 \"\" \"{}\"\n.nh\n.ad l\n", boost::to_upper_copy(std::string(product.name)), DescribeVersion());
	roff += ".SH NAME\n" + ToRoff(fmt::format("{} - {}", product.name, product.summary));
	roff += ".SH SYNOPSIS\n" + ToRoff(fmt::format("`{}` COMMAND [OPTION]...", product.name));
	roff += ".SH DESCRIPTION\n" +
		ToRoff(
			"A game is a mod: a folder or zip of JavaScript components and XML templates. The commands play, host, run, "
			"check and test mods, and read their saves and replays. Results go to stdout, and diagnostics to stderr.");
	roff += ".SH OPTIONS\n" + ManualEntry("`--help`, `-h`", "List the commands; after a command, its options") +
		ManualEntry("`--version`", "Print the release") + ManualEntry("`--manual`", "Print the source of this page");
	roff += ".SH COMMANDS\n";
	for (const Subcommand& command : commands)
		roff += ManualSection(command);
	return roff + ManualClosingSections();
}

} // namespace maniple
