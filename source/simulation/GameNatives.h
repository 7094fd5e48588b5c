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

/// What a game adds to the engine in C++. Its types get messages after the engine's, in the order in which they are
/// added.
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
		own.types.push_back(DescribeComponent<Component>());
	}

	/// Needed only for an interface that C++ calls and scripts alone implement.
	template<class Interface>
	void AddInterface()
	{
		if constexpr (Interface::Id >= FirstInterface)
			AddInterface(Interface::Id, Interface::InterfaceName);
	}

	void AddSystem(std::shared_ptr<const System> system) { own.systems.push_back(std::move(system)); }

	/// Throws if one of the game's types has the name of another type.
	void AppendTo(NativeCatalog& catalog) const;

private:
	void AddInterface(InterfaceId id, std::string_view name);

	NativeCatalog own;
};

/// A game defines this, in one of the sources that it gives to `maniple_add_game`.
void DescribeGame(GameNatives& game);

/// What `DescribeGame` adds in this program.
const GameNatives& GetGameNatives();

} // namespace maniple
