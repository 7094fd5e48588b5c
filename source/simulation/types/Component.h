#pragma once

#include "serialization/Fields.h"
#include "simulation/templates/ParamNode.h"
#include "simulation/types/Interface.h"
#include "simulation/types/NativePool.h"
#include "simulation/types/NativeType.h"

/// Makes a struct a component type: `MANIPLE_COMPONENT(Fuse, IFuse, Saved(remaining))`. docs/guides/components.md lists
/// the members that it may have.
#define MANIPLE_COMPONENT(Type, Interface, saved) \
	MANIPLE_FIELDS(Type, MANIPLE_LIST_##saved) \
	constexpr ::maniple::detail::Registration<Interface> ComponentRegistration(const Type*) \
	{ \
		return {#Type}; \
	}

#define MANIPLE_LIST_Saved(...) __VA_ARGS__ // NOLINT(readability-identifier-naming)

namespace maniple
{

/// In place of an interface, for a system component that only C++ uses.
struct NoInterface
{
	static constexpr InterfaceId Id = 0;
	using Methods = detail::MethodList<void>;
};

namespace detail
{

template<class Implemented>
struct Registration
{
	using Interface = Implemented;
	std::string_view name;
};

template<class T, class Message>
void AddHandlers(NativeType& type)
{
	if constexpr (requires(T & target, const Message& message, Entity self) { target.On(message, self); })
		type.handlers.push_back(
			{MessageIdOf<Message>, NativeType::Reach::Local, [](void* target, const void* message, Entity self) {
				 static_cast<T*>(target)->On(*static_cast<const Message*>(message), self);
			 }});
	if constexpr (requires(T & target, const Message& message, Entity self) { target.Observe(message, self); })
		type.handlers.push_back(
			{MessageIdOf<Message>, NativeType::Reach::Observer, [](void* target, const void* message, Entity self) {
				 static_cast<T*>(target)->Observe(*static_cast<const Message*>(message), self);
			 }});
	if constexpr (requires(T & target, const Message& message, Entity self) { target.OnGlobal(message, self); })
		type.handlers.push_back(
			{MessageIdOf<Message>, NativeType::Reach::Global, [](void* target, const void* message, Entity self) {
				 static_cast<T*>(target)->OnGlobal(*static_cast<const Message*>(message), self);
			 }});
}

template<class T, class Method>
void AddScriptMethod(NativeType& type)
{
	using Traits = MethodTraits<Method>;
	using enum NativeMethod::Access;
	if constexpr (Method::Exposed != Exposure::Native)
	{
		NativeMethod::Access access = Traits::template IsConst<T> ? Reads : Unknown;
		if (Method::Exposed != Exposure::Script)
			access = Method::Exposed == Exposure::ScriptReads ? Reads : Writes;
		else if (!Traits::HasResult)
			access = Sets;
		type.scriptMethods.push_back({Method::Name, Traits::Arity, &Traits::template CallFromScript<T>, Method::Source,
			Method::Help, Traits::Types, access});
	}
}

template<class T>
void ReadState(T& component, const SavedValue& saved, std::uint32_t savedVersion, std::uint32_t version)
{
	if constexpr (requires { component.Migrate(saved, savedVersion); })
		if (savedVersion < version)
			return component.Migrate(saved, savedVersion);
	if constexpr (requires { component.Serialize(); })
		component.Deserialize(saved.As<decltype(component.Serialize())>());
	else
		saved.ReadInto(component);
}

template<class T>
void SetField(T& target, std::span<const std::string> path, const ScriptValue& value)
{
	bool found = false;
	if constexpr (HasFieldList<T>)
		ForEachField(target, [&](const char* name, auto& field) {
			if (!path.empty() && path.front() == name)
			{
				found = true;
				SetField(field, path.subspan(1), value);
			}
		});
	else if constexpr (IsVector<T>)
	{
		for (std::size_t i = 0; i < target.size() && !path.empty() && !found; ++i)
			if ((found = path.front() == std::to_string(i)))
				SetField(target[i], path.subspan(1), value);
	}
	else if constexpr (!std::is_enum_v<T> && !IsPacked<T> && !(std::is_integral_v<T> && sizeof(T) > 4))
		if ((found = path.empty()))
			target = FromScript<T>(value);
	if (!found)
		throw Error("{}", path.empty() ? "this field cannot be set as a whole" : "there is no field " + path.front());
}

template<class T>
void AddState(NativeType& type)
{
	type.setField = [](void* component, std::span<const std::string> path, const ScriptValue& value) {
		SetField(*static_cast<T*>(component), path, value);
	};
	if constexpr (requires(const T& component) { component.Serialize(); })
		type.write = [](const void* component, StateWriter& writer) {
			WriteNative(writer, static_cast<const T*>(component)->Serialize());
		};
	else
	{
		static_assert(ListsEveryMember<T>, "list each member in Saved(), or mark it Derived<>");
		type.isHeldInPlace = [](const void* component) { return IsHeldInPlace(*static_cast<const T*>(component)); };
		if constexpr (!boost::mp11::mp_empty<FieldsOf<T>>::value)
			type.write = [](const void* component, StateWriter& writer) {
				WriteNative(writer, *static_cast<const T*>(component));
			};
	}
	type.read = [](void* component, const SavedValue& saved, std::uint32_t savedVersion) {
		std::uint32_t version = 0;
		if constexpr (requires { T::SaveVersion; })
			version = T::SaveVersion;
		ReadState(*static_cast<T*>(component), saved, savedVersion, version);
	};
}

template<class T>
void AddLifetime(NativeType& type)
{
	type.size = sizeof(T);
	type.makeChunk = []() -> std::shared_ptr<void> { return std::make_shared<std::array<T, NativePool::ChunkSize>>(); };
	type.move = [](void* from, void* to) { *static_cast<T*>(to) = std::move(*static_cast<T*>(from)); };
	if constexpr (requires { &T::Init; })
		type.init = [](void* component, const ParamNode& params) { static_cast<T*>(component)->Init(params); };
	if constexpr (requires { &T::Deinit; })
		type.deinit = [](void* component, Entity self) { static_cast<T*>(component)->Deinit(self); };
	if constexpr (requires { &T::Attach; })
		type.attach = [](void* component, Entity self) { static_cast<T*>(component)->Attach(self); };
	if constexpr (requires { &T::Track; })
		type.track = [](void* component, Entity subject) { static_cast<T*>(component)->Track(subject); };
	if constexpr (requires { &T::IsBlank; })
		type.isBlank = [](const void* component) { return static_cast<const T*>(component)->IsBlank(); };
}

} // namespace detail

template<class T>
NativeType DescribeComponent()
{
	constexpr auto Registered = ComponentRegistration(static_cast<const T*>(nullptr));
	using Interface = typename decltype(Registered)::Interface;
	NativeType type{.name = Registered.name, .interface = Interface::Id, .key = NativeKey<T>};
	type.methods = &Interface::Methods::template TableOf<T>;
	if constexpr (requires { T::TypeName; })
		type.name = T::TypeName;
	if constexpr (requires { T::Alias; })
		type.alias = T::Alias;
	if constexpr (requires { T::Schema; })
		type.schema = T::Schema;
	if constexpr (requires { T::Needs; })
		type.needs = T::Needs;
	if constexpr (requires { T::SaveVersion; })
		type.version = T::SaveVersion;
	if constexpr (requires { T::IsSystem; })
		type.system = T::IsSystem;
	if constexpr (requires { T::HotReads(); })
	{
		static_assert(std::is_trivially_destructible_v<T> && alignof(T) >= 4, "only plain data can be viewed");
		type.hotReads = T::HotReads();
	}
	[&]<class... Message>(boost::mp11::mp_list<Message...>) { (detail::AddHandlers<T, Message>(type), ...); }(
		EngineMessages());
	[&]<class... Method>(boost::mp11::mp_list<Method...>) { (detail::AddScriptMethod<T, Method>(type), ...); }(
		typename Interface::Methods::List());
	detail::AddState<T>(type);
	detail::AddLifetime<T>(type);
	return type;
}

} // namespace maniple
