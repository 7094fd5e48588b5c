#pragma once

#include <cxxtest/TestSuite.h>
#include <rapidcheck.h>
#include <sstream>

namespace maniple::test
{

/// Checks a property on the same cases in every run, and shrinks a failing one.
template<class Property>
void CheckProperty(int cases, Property property)
{
	rc::detail::TestParams parameters;
	parameters.seed = 20240229;
	parameters.maxSuccess = cases;
	const rc::detail::TestResult result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
	std::ostringstream message;
	rc::detail::printResultMessage(result, message);
	TSM_ASSERT(message.str().c_str(), result.is<rc::detail::SuccessResult>());
}

} // namespace maniple::test
