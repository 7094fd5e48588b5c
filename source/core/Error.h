#pragma once

#include <cstdint>
#include <fmt/core.h>
#include <memory>
#include <stdexcept>
#include <string>

namespace maniple
{

/// A place in a file that a user wrote. Lines and columns count from 1; 0 is unknown.
struct SourcePosition
{
	std::string file;
	std::uint32_t line = 0;
	std::uint32_t column = 0;

	/// Where a source map says that this place in a script comes from. It is only for people to read: machines that
	/// play together may have different maps, so it must never reach a script or the state.
	std::shared_ptr<const SourcePosition> original;

	/// The place to show to a person.
	const SourcePosition& Shown() const { return original ? *original : *this; }

	/// `file:line:column`, as far as it is known.
	std::string ToString() const;
};

enum class Severity
{
	Note,
	Warning,
	Error
};

std::string_view SeverityName(Severity severity);

/// Something to tell the user: where, what, and what to do.
struct Diagnostic
{
	Severity severity = Severity::Error;
	SourcePosition where;
	std::string message;
	std::string details; ///< Further lines, such as a stack, each with its own leading newline.

	std::string ToString() const;
};

/// A format string that is checked when compiled. Unlike fmt's own, it cannot be mistaken for a file name in braces.
template<class... Arguments>
struct FormatLiteral
{
	template<std::size_t Size>
	consteval FormatLiteral(const char (&literal)[Size]) : text(literal)
	{
	}

	fmt::format_string<Arguments...> text;
};

/// Wrong input or a failed check. It ends a command with status 1.
class Error : public std::runtime_error
{
public:
	explicit Error(Diagnostic cause) : std::runtime_error(cause.ToString()), diagnostic(std::move(cause)) {}

	template<class... Arguments>
	explicit Error(FormatLiteral<std::type_identity_t<Arguments>...> format, Arguments&&... arguments) :
		Error(SourcePosition{}, format.text, std::forward<Arguments>(arguments)...)
	{
	}

	template<class... Arguments>
	Error(const SourcePosition& where, fmt::format_string<Arguments...> format, Arguments&&... arguments) :
		Error(Diagnostic{Severity::Error, where, fmt::format(format, std::forward<Arguments>(arguments)...), {}})
	{
	}

	const Diagnostic& GetDiagnostic() const { return diagnostic; }

private:
	Diagnostic diagnostic;
};

/// An error that ends the match: no script can catch it, and `--keep-going` does not pass it over.
class FatalError : public Error
{
public:
	using Error::Error;
};

/// An error that no script can catch. It ends the running handler, and is then treated like any uncaught error.
class UncatchableError : public Error
{
public:
	using Error::Error;
};

} // namespace maniple
