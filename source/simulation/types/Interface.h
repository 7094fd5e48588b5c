#pragma once

#include "script/ScriptTypes.h"
#include "simulation/Entity.h"

#include <boost/preprocessor/seq/for_each.hpp>
#include <boost/preprocessor/variadic/to_seq.hpp>

namespace maniple
{

/// Who may call a native method.
enum class Exposure
{
	Native,
	Script,
	ScriptReads, ///< As `Script`. It has no result, and yet changes no saved state.
	ScriptWrites ///< As `Script`. It has a result, and yet changes saved state.
};

namespace detail
{

template<std::size_t Size>
struct HelpText
{
	constexpr HelpText(const char (&literal)[Size]) { std::copy_n(literal, Size, text); }

	char text[Size]{}; // NOLINT(modernize-avoid-c-arrays)
};

/// Separates a signature from the help text that may follow it. The preprocessor cannot, because a type may hold
/// commas.
template<class Function, HelpText Given = "">
struct Declared
{
	using Signature = Function;
	static constexpr std::string_view Help{Given.text, sizeof(Given.text) - 1};
};

template<class Method, class Signature = typename Method::Signature>
struct MethodTraits;

template<class Method, class Result, class... Parameters>
struct MethodTraits<Method, Result(Parameters...)>
{
	using Pointer = Result (*)(void*, Entity, Parameters...);
	static constexpr unsigned Arity = sizeof...(Parameters);
	static constexpr std::array<std::string (*)(), Arity + 1> Types{
		&ScriptTypeOf<std::remove_cvref_t<Result>>, &ScriptTypeOf<std::remove_cvref_t<Parameters>>...};

	static constexpr bool HasResult = !std::is_void_v<Result>;

	template<class Component>
	static constexpr bool IsConst = Method::template Accepts<const Component, Parameters...>;

	template<class Component>
	static Result CallNative(void* component, Entity self, Parameters... arguments)
	{
		return Method::Invoke(*static_cast<Component*>(component), self, arguments...);
	}

	template<class Component>
	static ScriptValue CallFromScript(void* component, Entity self, Realm& realm, const Arguments& arguments)
	{
		return CallWithArguments<std::remove_cvref_t<Parameters>...>(realm, Method::Name, arguments, 1,
			[&](Parameters... converted) { return CallNative<Component>(component, self, converted...); });
	}

	template<class Table, std::size_t Index>
	static Result Call(const ComponentRef& target, Parameters... arguments)
	{
		if (target.native)
			return std::get<Index>(*static_cast<const Table*>(target.methods))(
				target.native, target.self, arguments...);
		[[maybe_unused]] const ScriptValue result =
			target.script.CallMethod(Method::Name, {ToScript(*target.realm, arguments)...});
		if constexpr (!std::is_void_v<Result>)
		{
			static const std::string label = fmt::format("what {} returns", Method::Name);
			return FromScript<Result>(result, label, target.realm);
		}
	}
};

/// An interface's methods, and the table that each implementing type fills in.
template<class Unused, class... Methods>
struct MethodList
{
	using List = boost::mp11::mp_list<Methods...>;
	using Table = std::tuple<typename MethodTraits<Methods>::Pointer...>;

	template<class Component>
	static constexpr Table TableOf{&MethodTraits<Methods>::template CallNative<Component>...};

	template<class Method, class... Given>
	static decltype(auto) Call(const ComponentRef& target, Given&&... arguments)
	{
		return MethodTraits<Method>::template Call<Table, boost::mp11::mp_find<List, Method>::value>(
			target, std::forward<Given>(arguments)...);
	}
};

} // namespace detail
} // namespace maniple

/// Declares the handle `I##Name`, through which C++ calls a component of any type or language.
/// Each method is `(Script or Native, name, signature, "help")`. A type implements it with a member of that name, which
/// may take its `Entity` as one more, last parameter. The help and the parameters' names are optional; `maniple types`
/// passes them on to editors and the manual.
#define MANIPLE_INTERFACE(Name, ...) MANIPLE_NUMBERED_INTERFACE(Name, ::maniple::EngineInterfaceId(#Name), __VA_ARGS__)

/// As `MANIPLE_INTERFACE`, for one that InterfaceIds.h does not list. Saves hold the number, so it must never change.
#define MANIPLE_NUMBERED_INTERFACE(Name, number, ...) \
	struct I##Name \
	{ \
		static constexpr ::maniple::InterfaceId Id = number; \
		static constexpr std::string_view InterfaceName = #Name; \
		MANIPLE_EACH_METHOD(MANIPLE_METHOD_TYPE, __VA_ARGS__) \
		using Methods = ::maniple::detail::MethodList<void MANIPLE_EACH_METHOD(MANIPLE_METHOD_ITEM, __VA_ARGS__)>; \
		MANIPLE_EACH_METHOD(MANIPLE_METHOD_CALL, __VA_ARGS__) \
		::maniple::ComponentRef component; \
	}

#define MANIPLE_EACH_METHOD(Macro, ...) \
	BOOST_PP_SEQ_FOR_EACH(MANIPLE_APPLY, Macro, BOOST_PP_VARIADIC_TO_SEQ(__VA_ARGS__))
#define MANIPLE_APPLY(unused, Macro, arguments) Macro arguments

#define MANIPLE_METHOD_TYPE(exposure, name, ...) \
	struct name##Method : ::maniple::detail::Declared<__VA_ARGS__> \
	{ \
		static constexpr const char* Source = #__VA_ARGS__; \
		static constexpr const char* Name = #name; \
		static constexpr ::maniple::Exposure Exposed = ::maniple::Exposure::exposure; \
		template<class Target, class... Given> \
		static constexpr bool Accepts = requires(Target & target, ::maniple::Entity self, Given&... given) \
		{ \
			target.name(given..., self); \
		} \
		|| requires(Target & target, Given&... given) { target.name(given...); }; \
		static decltype(auto) Invoke(auto& target, [[maybe_unused]] ::maniple::Entity self, auto&... arguments) \
		{ \
			if constexpr (requires { target.name(arguments..., self); }) \
				return target.name(arguments..., self); \
			else \
				return target.name(arguments...); \
		} \
	};

#define MANIPLE_METHOD_ITEM(exposure, name, ...) , name##Method

#define MANIPLE_METHOD_CALL(exposure, name, ...) \
	decltype(auto) name(auto&&... arguments) const \
	{ \
		return Methods::Call<name##Method>(component, std::forward<decltype(arguments)>(arguments)...); \
	}
