#pragma once

#include "script/Convert.h"

namespace maniple
{

/// The minimum or maximum of a range, as a script's argument. `Infinity` is allowed, and `undefined` means 0.
struct RangeLimit
{
	static constexpr std::string_view ScriptType = "number | undefined";

	Fixed metres;

	ScriptValue ToScript(Realm&) const { return ScriptValue::Number(metres.ToDouble()); }

	static RangeLimit FromScript(const ScriptValue& value, Realm* from)
	{
		if (value.IsNumber() && value.AsNumber() > Fixed::Max().ToDouble())
			return {Fixed::Max()};
		return {value.IsUndefined() ? Fixed() : maniple::FromScript<Fixed>(value, "a range", from)};
	}
};

} // namespace maniple
