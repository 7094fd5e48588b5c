#pragma once

#include "simulation/templates/ParamNode.h"

#include <memory>

struct _xmlRelaxNG; // NOLINT(bugprone-reserved-identifier): libxml2's name.

namespace maniple
{

/// Wraps a RELAX NG pattern in a grammar that has the predefined `ref`s. The root element is named `Root`.
std::string WrapInGrammar(std::string_view content);

/// A RELAX NG grammar, compiled by libxml2. It says whether a node fits, but little about why not.
class Grammar
{
public:
	/// `content` is the pattern for what the node holds. Throws if it is no valid RELAX NG.
	explicit Grammar(std::string_view content);

	bool Accepts(const ParamNode& node) const;

private:
	std::shared_ptr<_xmlRelaxNG> compiled;
};

} // namespace maniple
