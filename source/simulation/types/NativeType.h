#pragma once

#include "simulation/Entity.h"
#include "simulation/types/Extensions.h"
#include "simulation/types/System.h"

#include <map>

namespace maniple
{

struct PackedLayout;
struct ParamNode;
class SavedValue;
class StateWriter;

namespace detail
{
std::uint32_t NextNativeKey();
}

/// A small number that stands for a C++ component type in this process. Nothing is ordered by it.
template<class T>
inline const std::uint32_t NativeKey = detail::NextNativeKey();

/// A getter that scripts answer themselves, from a typed-array view of the pool, with no call into C++.
struct HotRead
{
	enum class Kind
	{
		Int32,
		Bool,
		Vector2
	};

	std::string_view method;
	Kind kind = Kind::Int32;
	std::size_t offset = 0;
	std::optional<std::size_t> onlyIf; ///< The offset of a bool. While that is false, C++ is called after all.
};

/// A method that scripts can call.
struct NativeMethod
{
	/// What it does to saved state, which decides whether it may be called in read-only mode.
	enum class Access
	{
		Reads,
		Sets, ///< It returns nothing, so it is assumed to write.
		Writes,
		Unknown ///< It has a result, and is not `const`.
	};

	std::string_view name;
	unsigned arity = 0;

	/// `arguments[0]` is the entity, and the method's own arguments follow.
	ScriptValue (*call)(void* component, Entity self, Realm& realm, const Arguments& arguments) = nullptr;

	std::string_view source; ///< The signature as it is written, for the names of its parameters.
	std::string_view help;
	std::span<std::string (*const)()> types; ///< The TypeScript types of the result and each parameter.
	Access access = Access::Unknown;
};

/// A C++ component type, with its type erased. `DescribeComponent` makes one.
struct NativeType
{
	enum class Reach
	{
		Observer, ///< As Global, but before every handler.
		Local,
		Global
	};

	struct Handler
	{
		MessageId message = 0;
		Reach reach = Reach::Local;
		void (*call)(void* component, const void* message, Entity self) = nullptr;
	};

	std::string_view name;
	std::string_view alias; ///< A second name for templates.
	InterfaceId interface = 0; ///< 0 for a system component that only C++ uses.
	std::uint32_t key = 0;
	std::string_view schema;
	std::string_view needs; ///< The names of the interfaces without which it does nothing on an entity.
	std::uint32_t version = 0;
	bool system = false;
	bool isReplaceable = false; ///< A script type may take its name, and a script's system component its interface.
	const void* methods = nullptr;
	std::vector<Handler> handlers;
	std::vector<NativeMethod> scriptMethods;
	std::vector<HotRead> hotReads;

	std::size_t size = 0;
	std::shared_ptr<void> (*makeChunk)() = nullptr;
	void (*move)(void* from, void* to) = nullptr;
	void (*init)(void* component, const ParamNode& params) = nullptr;
	void (*deinit)(void* component, Entity self) = nullptr;
	void (*attach)(void* component, Entity self) = nullptr;
	void (*track)(void* component, Entity subject) = nullptr;
	bool (*isBlank)(const void* component) = nullptr;

	/// Sets one saved field. Throws if there is none at that path, or the value does not fit.
	void (*setField)(void* component, std::span<const std::string> path, const ScriptValue& value) = nullptr;

	/// Whether a component's saved state can change only if its own bytes do. Null if that is never so.
	bool (*isHeldInPlace)(const void* component) = nullptr;

	/// Null for a type with no state.
	void (*write)(const void* component, StateWriter& writer) = nullptr;
	void (*read)(void* component, const SavedValue& saved, std::uint32_t savedVersion) = nullptr;
};

using InterfaceNames = std::map<InterfaceId, std::string_view>;

/// `EngineInterfaces`, by id.
InterfaceNames ListEngineInterfaces();

/// All that a program has written in C++ for its worlds. `GameNatives` fills it in.
struct NativeCatalog
{
	/// In the order in which they get messages.
	std::vector<NativeType> types;

	/// The types that are stored as one column for each field. A world has one once its mods register it.
	std::vector<std::shared_ptr<const PackedLayout>> packed;

	/// Of two systems that conflict, the earlier one here runs first.
	std::vector<std::shared_ptr<const System>> systems;

	/// The interfaces that exist before any script runs.
	InterfaceNames interfaces = ListEngineInterfaces();

	Extensions extensions;
};

} // namespace maniple
