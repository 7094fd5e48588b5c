#pragma once

#include "maths/Vector.h"
#include "script/Realm.h"
#include "serialization/FieldList.h"

#include <cmath>
#include <optional>
#include <tuple>
#include <utility>

/// Values and functions, between C++ and scripts. A struct converts by its field list, unless it has
/// `ScriptValue ToScript(Realm&) const` and `static T FromScript(const ScriptValue&)`.
namespace maniple
{

template<class T>
constexpr bool IsOptional = false;
template<class T>
constexpr bool IsOptional<std::optional<T>> = true;

template<class T>
ScriptValue ToScript(Realm& realm, const T& value)
{
	if constexpr (std::is_same_v<T, ScriptValue>)
		return value;
	else if constexpr (std::is_same_v<T, bool>)
		return ScriptValue::Boolean(value);
	else if constexpr (std::is_arithmetic_v<T>)
		return ScriptValue::Number(static_cast<double>(value));
	else if constexpr (std::is_same_v<T, Fixed>)
		return ScriptValue::Number(value.ToDouble());
	else if constexpr (std::is_convertible_v<T, std::string_view>)
		return realm.NewString(value);
	else if constexpr (std::is_same_v<T, Vector2>)
		return realm.NewVector(value.x.ToDouble(), value.y.ToDouble());
	else if constexpr (std::is_same_v<T, Vector3>)
		return realm.NewVector(value.x.ToDouble(), value.y.ToDouble(), value.z.ToDouble());
	else if constexpr (requires { value.ToScript(realm); })
		return value.ToScript(realm);
	else if constexpr (IsOptional<T>)
		return value ? ToScript(realm, *value) : ScriptValue();
	else if constexpr (IsVector<T>)
	{
		std::vector<ScriptValue> elements;
		elements.reserve(value.size());
		for (const auto& element : value)
			elements.push_back(ToScript(realm, element));
		return realm.NewArray(elements);
	}
	else
	{
		ScriptValue object = realm.NewObject();
		ForEachField(value, [&](const char* name, const auto& field) { object.Define(name, ToScript(realm, field)); });
		return object;
	}
}

namespace detail
{

/// Throws "WHAT must be EXPECTED, not VALUE".
[[noreturn]] void RefuseValue(std::string_view what, std::string_view expected, const ScriptValue& value);

// For a value that does not fit. Those that give a number throw unless `from` is lenient.

/// A number, wrapped into the range.
double CoerceInteger(Realm* from, std::string_view what, const ScriptValue& value, double min, double max);

/// Any value, as `Number` converts it, kept within the limit. What is not finite gives 0.
double CoerceDecimal(
	Realm* from, std::string_view what, const ScriptValue& value, std::string_view expected, double limit);

/// Whether a value that is no array counts as one.
bool CoercesList(Realm* from, const ScriptValue& value);
bool Coerces(Realm* from);

} // namespace detail

/// Throws if the value does not fit. `what` names it for that message. If `from` is given, and `MakeLenient` has been
/// called for it, more values fit.
template<class T>
T FromScript(const ScriptValue& value, std::string_view what = "the value", Realm* from = nullptr)
{
	if constexpr (std::is_same_v<T, ScriptValue>)
		return value;
	else if constexpr (std::is_same_v<T, bool>)
		return value.IsTruthy();
	else if constexpr (std::is_integral_v<T>)
	{
		static_assert(sizeof(T) <= 4, "a script's numbers do not hold 64-bit integers");
		const double number = value.IsNumber() ? std::trunc(value.AsNumber()) : NAN;
		if (!(number >= std::numeric_limits<T>::min() && number <= std::numeric_limits<T>::max()))
			return static_cast<T>(
				detail::CoerceInteger(from, what, value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
		return static_cast<T>(number);
	}
	else if constexpr (std::is_floating_point_v<T>)
	{
		if (!value.IsNumber() || !std::isfinite(static_cast<T>(value.AsNumber())))
			return static_cast<T>(
				detail::CoerceDecimal(from, what, value, "a finite number", std::numeric_limits<T>::max()));
		return static_cast<T>(value.AsNumber());
	}
	else if constexpr (std::is_same_v<T, Fixed>)
	{
		const std::optional<Fixed> number = value.IsNumber() ? Fixed::FromDouble(value.AsNumber()) : std::nullopt;
		if (number)
			return *number;
		return Fixed::FromDouble(detail::CoerceDecimal(from, what, value, "a number from -32768 to 32767", 32767))
			.value_or(Fixed());
	}
	else if constexpr (std::is_same_v<T, std::string>)
	{
		if (!value.IsString() && !value.IsNumber() && !value.IsBoolean())
			detail::RefuseValue(what, "a string", value);
		return value.ToText();
	}
	else if constexpr (requires { T::FromScript(value, from); })
		return T::FromScript(value, from);
	else if constexpr (requires { T::FromScript(value); })
		return T::FromScript(value);
	else if constexpr (IsOptional<T>)
		return value.IsUndefined() ? T() : T(FromScript<typename T::value_type>(value, what, from));
	else if constexpr (IsVector<T>)
	{
		if (!value.IsArray() && !detail::CoercesList(from, value))
			detail::RefuseValue(what, "an array", value);
		const std::string each = std::string("each element of ").append(what);
		T elements;
		for (std::uint32_t i = 0, length = value.Length(); i < length; ++i)
			elements.push_back(FromScript<typename T::value_type>(value.At(i), each, from));
		return elements;
	}
	else
	{
		T result{};
		if (!std::is_empty_v<T> && !value.IsObject())
			detail::RefuseValue(what, "an object", value);
		ForEachField(result, [&]<class Field>(const char* name, Field& field) {
			const ScriptValue given = value.Get(name);
			if (given.IsUndefined() && !IsOptional<Field> && !(std::is_same_v<Field, Fixed> && detail::Coerces(from)))
				throw Error("{} lacks the field {}", what, name);
			field = FromScript<Field>(given, name, from);
		});
		return result;
	}
}

/// Calls a C++ function with a script's arguments from `first` on, converted to `Parameters`, and converts its result.
template<class... Parameters, class Function>
ScriptValue CallWithArguments(
	Realm& realm, std::string_view name, const Arguments& arguments, unsigned first, Function&& function)
{
	const auto convert = [&] {
		unsigned next = first;
		[[maybe_unused]] const auto take = [&] { return arguments[next++]; };
		try
		{
			return std::tuple<Parameters...>{FromScript<Parameters>(take(), "it", &realm)...};
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error& error)
		{
			throw Error("argument {} of {} is wrong: {}", next - first, name, error.GetDiagnostic().message);
		}
	};
	if constexpr (std::is_void_v<decltype(std::apply(function, convert()))>)
	{
		std::apply(function, convert());
		return {};
	}
	else
		return ToScript(realm, std::apply(function, convert()));
}

namespace detail
{

template<class Lambda, class Result, class... Parameters>
NativeFunction Adapt(Realm& realm, const char* name, Lambda lambda, Result (Lambda::*)(Parameters...) const)
{
	return [&realm, name, lambda = std::move(lambda)](const Arguments& arguments) {
		return CallWithArguments<std::remove_cvref_t<Parameters>...>(realm, name, arguments, 0, lambda);
	};
}

} // namespace detail

/// Gives a script object a method that calls a lambda, converting by the lambda's signature.
template<class Lambda>
void DefineFunction(Realm& realm, const ScriptValue& object, const char* name, Lambda lambda)
{
	object.Define(name, realm.NewFunction(name, detail::Adapt(realm, name, std::move(lambda), &Lambda::operator())));
}

} // namespace maniple
