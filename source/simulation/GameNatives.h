#pragma once

#include "simulation/types/Component.h"

/// As `MANIPLE_INTERFACE`, for an interface that a game adds to the engine's. Each has a number of its own, from 0 to
/// 127, which saves may hold and so must not change.
#define MANIPLE_GAME_INTERFACE(Name, number, ...) \
	static_assert((number) >= 0 && (number) < ::maniple::GameNatives::MaxInterfaces, \
		"a game's interfaces are numbered from 0 to 127"); \
	MANIPLE_NUMBERED_INTERFACE(Name, ::maniple::GameNatives::FirstInterface + (number), __VA_ARGS__)

namespace maniple
{

/// Collects all that a program has written in C++: first the engine's components, then each module's, then a game's.
/// Types get messages in the order in which they are added. Each method throws if a name or number is taken.
class GameNatives
{
public:
	static constexpr InterfaceId FirstInterface = 128;
	static constexpr int MaxInterfaces = 128;

	/// Adds its interface too.
	template<class Component>
	void AddComponent()
	{
		AddInterface<typename decltype(ComponentRegistration(static_cast<const Component*>(nullptr)))::Interface>();
		AddType(DescribeComponent<Component>());
	}

	/// As `AddComponent`, but a mod may register a type of the same name, or a system component with the same
	/// interface, which scripts and templates then get in its place.
	template<class Component>
	void AddReplaceableComponent()
	{
		AddComponent<Component>();
		catalog.types.back().isReplaceable = true;
	}

	/// Needed only for an interface that C++ calls and scripts alone implement.
	template<class Interface>
	void AddInterface()
	{
		if constexpr (Interface::Id != NoInterface::Id)
			AddInterface(Interface::Id, Interface::InterfaceName);
	}

	/// From `DescribePacked` in Columns.h. A world has the type once a script calls `RegisterPackedComponentType`.
	void AddPacked(PackedLayout layout);

	/// From `MakeSystem` in Systems.h.
	void AddSystem(std::shared_ptr<const System> system);

	/// Adds a `MapFormat`, `MapScriptApi`, `SettingsScript`, `BotKind`, `ExternalMods` or `Benchmark`.
	/// docs/guides/embedding.md describes them.
	template<class Extension>
	void AddExtension(Extension extension)
	{
		catalog.extensions.Add(std::move(extension));
	}

	const NativeCatalog& GetCatalog() const { return catalog; }

private:
	void AddType(NativeType type);
	void AddInterface(InterfaceId id, std::string_view name);

	NativeCatalog catalog;
};

/// A game defines this, in one of the sources that it gives to `maniple_add_game`.
void DescribeGame(GameNatives& game);

} // namespace maniple
