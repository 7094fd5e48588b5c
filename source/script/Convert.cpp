#include "script/Convert.h"

namespace maniple::detail
{

void RefuseValue(std::string_view what, std::string_view expected, const ScriptValue& value)
{
	throw Error("{} must be {}, not {}", what, expected, value.Describe());
}

} // namespace maniple::detail
