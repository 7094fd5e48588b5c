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

} // namespace maniple::test

/// Asserts that an expression throws an `Error` whose message contains `part`.
#define ASSERT_ERROR_CONTAINS(expression, part) \
	do \
	{ \
		const std::string thrownMessage = maniple::test::ThrownMessage([&] { static_cast<void>(expression); }); \
		TSM_ASSERT("got: " + thrownMessage, thrownMessage.find(part) != std::string::npos); \
	} \
	while (false)
