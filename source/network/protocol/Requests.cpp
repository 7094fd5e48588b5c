#include "network/protocol/Requests.h"

namespace maniple::protocol
{
namespace
{

template<class T>
void ReadJsonField(const json::value& given, const char* name, T& field)
{
	json::error_code wrong;
	if constexpr (std::is_same_v<T, bool>)
		field = given == true;
	else if constexpr (std::is_arithmetic_v<T>)
	{
		field = given.to_number<T>(wrong);
		if (wrong || (Integer<T> ? field < 0 : !std::isfinite(static_cast<double>(field))))
			throw Error("{} is no fitting number", name);
	}
	else if constexpr (requires { field.value; })
		field.value = given;
	else if (given.is_string())
		field = std::string(given.get_string());
	else
		throw Error("{} is no text", name);
}

template<class T>
json::value FieldToJson(const T& field)
{
	if constexpr (Record<T>)
	{
		json::object object;
		ForEachField(field, [&](const char* name, const auto& each) { object[name] = FieldToJson(each); });
		return object;
	}
	else if constexpr (requires { field.value; })
		return field.value;
	else if constexpr (std::is_base_of_v<std::string, T>)
		return json::string(std::string_view(field));
	else if constexpr (std::is_arithmetic_v<T>)
		return field;
	else
	{
		json::array list;
		for (const auto& item : field)
			list.push_back(FieldToJson(item));
		return list;
	}
}

} // namespace

Request RequestFromJson(const json::object& object)
{
	const json::value* type = object.if_contains("type");
	std::optional<Request> found;
	boost::mp11::mp_for_each<Request>([&](auto request) {
		if (!type || !type->is_string() || std::string_view(type->get_string()) != request.Type)
			return;
		ForEachField(request, [&](const char* name, auto& field) {
			if (const json::value* given = object.if_contains(name))
				ReadJsonField(*given, name, field);
		});
		found = std::move(request);
	});
	if (!found)
		throw Error("a network game knows no such request");
	return *found;
}

json::value ToJson(const Status& status)
{
	return FieldToJson(status);
}

json::value ToJson(const Info& info)
{
	return FieldToJson(info);
}

} // namespace maniple::protocol
