#pragma once

#include "core/Log.h"
#include "simulation/templates/ParamNode.h"

namespace maniple
{

/// Lays an element over the child of `parent` with its name, by the rules in docs/guides/templates.md.
/// The nodes keep pointers to `element` and `file`.
void ApplyLayer(ParamNode& parent, const XmlElement& element, const std::string& file, const Log& log);

/// Has each `filtered` element keep the children that a patch of it names, which it would drop before the patch
/// applies.
void WidenFilters(XmlElement& element, const XmlElement& patch);

} // namespace maniple
