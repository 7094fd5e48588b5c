#include "script/Leniency.h"

#include "script/Convert.h"
#include "script/engine/Internals.h"

#include <js/Conversions.h>
#include <js/experimental/TypedData.h>

namespace maniple
{
namespace
{

void WarnOfConversion(Realm& realm, std::string_view what, const ScriptValue& value, double result)
{
	constexpr std::size_t MaxPlaces = 1000;
	Realm::Internals& internals = realm.GetInternals();
	if (!internals.lenientLog || internals.convertedAt.size() >= MaxPlaces)
		return;
	const SourcePosition where = realm.DescribeHere({}).where;
	if (internals.convertedAt.insert(fmt::format("{} {}", where.ToString(), what)).second)
		internals.lenientLog->Warn(where,
			fmt::format(
				"{} is {}, which is taken as {}", what == "it" ? "an argument" : what, value.Describe(), result));
}

} // namespace

void MakeLenient(Realm& realm, const Log& log)
{
	realm.GetInternals().lenientLog = log;
}

bool IsLenient(Realm& realm)
{
	return realm.GetInternals().lenientLog.has_value();
}

double detail::CoerceInteger(Realm* from, std::string_view what, const ScriptValue& value, double min, double max)
{
	if (!from || !IsLenient(*from) || !value.IsNumber())
		RefuseValue(what, fmt::format("a number from {} to {}", std::int64_t(min), std::int64_t(max)), value);
	const auto span = static_cast<std::int64_t>(max - min) + 1;
	const auto wrapped = static_cast<double>(JS::ToUint32(value.AsNumber()) % span);
	const double result = wrapped > max ? wrapped - static_cast<double>(span) : wrapped;
	WarnOfConversion(*from, what, value, result);
	return result;
}

double detail::CoerceDecimal(
	Realm* from, std::string_view what, const ScriptValue& value, std::string_view expected, double limit)
{
	if (!from || !IsLenient(*from))
		RefuseValue(what, expected, value);
	const RealmScope scope(*from);
	double number = 0;
	scope.Check(JS::ToNumber(scope.cx, JS::RootedValue(scope.cx, RealmScope::Unwrap(value)), &number));
	const double result = std::isfinite(number) ? std::clamp(number, -limit, limit) : 0;
	// A template's numbers are strings, so passing one is no mistake.
	if (!value.IsString() || result != number)
		WarnOfConversion(*from, what, value, result);
	return result;
}

bool detail::CoercesList(Realm* from, const ScriptValue& value)
{
	return Coerces(from) && value.IsObject() && JS_IsTypedArrayObject(&RealmScope::Unwrap(value).toObject());
}

bool detail::Coerces(Realm* from)
{
	return from && IsLenient(*from);
}

} // namespace maniple
