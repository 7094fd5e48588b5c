#pragma once

#include "game/session/Session.h"
#include "serialization/StateGraph.h"

namespace maniple
{

/// The developer's panels on entities: their live fields, and their templates.
class Inspector
{
public:
	/// `send` gets the command for an edited field.
	void ShowEntities(World& world, const std::function<void(Command)>& send);
	void ShowTemplate(World& world) const;

	EntityId selected = SystemEntity;

private:
	void ShowList(const World& world);
	void ShowValue(const StateGraph& graph, const StateValue& value, const std::string& label, const std::string& path,
		const std::function<void(Command)>& send);

	std::string filter;
};

} // namespace maniple
