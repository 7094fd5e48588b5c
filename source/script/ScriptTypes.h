#pragma once

#include "script/Convert.h"

namespace maniple
{

/// What scripts see of a C++ type, in TypeScript's words. It mirrors `ToScript` and `FromScript`. A struct that
/// converts itself can name its type in a `static constexpr std::string_view ScriptType`.
template<class T>
std::string ScriptTypeOf()
{
	if constexpr (std::is_void_v<T>)
		return "void";
	else if constexpr (std::is_same_v<T, bool>)
		return "boolean";
	else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, Fixed>)
		return "number";
	else if constexpr (std::is_convertible_v<T, std::string_view>)
		return "string";
	else if constexpr (std::is_same_v<T, Vector2>)
		return "Vector2";
	else if constexpr (std::is_same_v<T, Vector3>)
		return "Vector3";
	else if constexpr (requires { T::ScriptType; })
		return std::string(T::ScriptType);
	else if constexpr (IsOptional<T>)
		return ScriptTypeOf<typename T::value_type>() + " | undefined";
	else if constexpr (IsVector<T>)
	{
		const std::string element = ScriptTypeOf<typename T::value_type>();
		return element.find('|') == std::string::npos ? element + "[]" : "(" + element + ")[]";
	}
	else if constexpr (HasFieldList<T> && !requires(const T& value, Realm& realm) { value.ToScript(realm); })
	{
		std::string fields;
		boost::mp11::mp_for_each<FieldsOf<T>>([&](auto field) {
			using Field = std::remove_cvref_t<decltype(std::declval<T>().*field.pointer)>;
			fields += (fields.empty() ? " " : ", ") + std::string(field.name) + ": " + ScriptTypeOf<Field>();
		});
		return "{" + fields + " }";
	}
	else
		return "any";
}

} // namespace maniple
