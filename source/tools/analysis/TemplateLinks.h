#pragma once

#include "simulation/World.h"
#include "tools/analysis/Targets.h"

/// Checks of what templates refer to, and of what their components need. `names` are the templates that resolve.
namespace maniple
{

/// `fields` are the `Field`s of js/ReferenceChecks.js. Other fields are judged by what their values look like.
void CheckTemplateReferences(
	World& world, Targets& targets, const std::vector<std::string>& names, const json::array& fields, const Log& log);

/// `needs` are the `Need`s of js/NeedChecks.js, the surest first.
void CheckTemplateNeeds(World& world, const std::vector<std::string>& names, const json::array& needs, const Log& log);

} // namespace maniple
