#include "simulation/Messages.h"

#include "core/Text.h"

namespace maniple
{
namespace
{

template<class Message>
concept ConvertsWhole = requires(const Message& message, Realm& realm)
{
	message.ToScript(realm);
};

template<class Message>
MessageType Describe()
{
	static_assert(boost::mp11::mp_size<FieldsOf<Message>>::value <= MessageType::MaxFields);
	static constexpr std::string_view Name = MessageName(static_cast<const Message*>(nullptr));
	MessageType type{Name, {}, ConvertsWhole<Message>};
	boost::mp11::mp_for_each<FieldsOf<Message>>([&](auto field) { type.fields.emplace_back(field.name); });
	type.toScript = [](Realm& realm, const void* erased, std::span<ScriptValue> values) {
		const auto& message = *static_cast<const Message*>(erased);
		std::size_t count = 0;
		if constexpr (ConvertsWhole<Message>)
			values[count++] = message.ToScript(realm);
		else
			ForEachField(message, [&](const char*, const auto& field) { values[count++] = ToScript(realm, field); });
		return count;
	};
	type.fromScript = [](const ScriptValue& value) -> std::shared_ptr<const void> {
		static const std::string label = fmt::format("the message {}", Name);
		return std::make_shared<Message>(FromScript<Message>(value, label));
	};
	type.help = Message::Help;
	type.scriptType = &ScriptTypeOf<Message>;
	return type;
}

} // namespace

ScriptValue MotionUpdate::ToScript(Realm& realm) const
{
	const std::vector<std::string> known{"likelySuccess", "likelyFailure", "obstructed", "veryObstructed"};
	if (std::ranges::find(known, updateString) == known.end())
		throw Error("the updateString of a MotionUpdate must be one of {}", Join(known, ", "));
	ScriptValue object = realm.NewObject();
	object.Define(updateString, ScriptValue::Boolean(true));
	if (updateString == "veryObstructed")
		object.Define("obstructed", ScriptValue::Boolean(true));
	return object;
}

const std::vector<MessageType>& GetMessageTypes()
{
	static const std::vector<MessageType> types = []<class... Message>(boost::mp11::mp_list<Message...>) {
		return std::vector<MessageType>{Describe<Message>()...};
	}(EngineMessages());
	return types;
}

} // namespace maniple
