#pragma once

#include "script/Convert.h"

namespace maniple
{

/// One end of a range, as scripts give it. They may pass `Infinity`, and leave it out for 0.
struct Limit
{
	static constexpr std::string_view ScriptType = "number | undefined";

	Fixed metres;

	ScriptValue ToScript(Realm&) const { return ScriptValue::Number(metres.ToDouble()); }

	static Limit FromScript(const ScriptValue& value)
	{
		if (value.IsNumber() && value.AsNumber() > Fixed::Max().ToDouble())
			return {Fixed::Max()};
		return {value.IsUndefined() ? Fixed() : maniple::FromScript<Fixed>(value, "a range")};
	}
};

} // namespace maniple
