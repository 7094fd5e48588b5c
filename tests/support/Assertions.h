#pragma once

#include "core/Error.h"

#include <cxxtest/TestSuite.h>

namespace maniple::test
{

/// The message of the `Error` that an action throws; empty if it throws none.
template<class Action>
std::string ThrownMessage(const Action& action)
{
	try
	{
		action();
	}
	catch (const Error& error)
	{
		return error.what();
	}
	return {};
}

inline void AssertContains(
	const char* file, int line, const std::string& text, std::initializer_list<std::string> parts)
{
	for (const std::string& part : parts)
		_TSM_ASSERT(file, line, fmt::format("no \"{}\" in: {}", part, text), text.find(part) != std::string::npos);
}

} // namespace maniple::test

/// Asserts that a text contains each of the parts that follow it.
#define ASSERT_TEXT_CONTAINS(text, ...) \
	maniple::test::AssertContains(__FILE__, __LINE__, std::string(text), {__VA_ARGS__})

/// Asserts that an expression throws an `Error` whose message contains `part`.
#define ASSERT_ERROR_CONTAINS(expression, part) \
	ASSERT_TEXT_CONTAINS(maniple::test::ThrownMessage([&] { static_cast<void>(expression); }), std::string(part))
