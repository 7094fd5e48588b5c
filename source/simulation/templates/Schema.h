#pragma once

#include "simulation/templates/Grammar.h"

#include <map>

namespace maniple
{

struct SchemaProblem
{
	Diagnostic diagnostic;
	bool isOmission = false; ///< Something is left out, which a template that inherits from this one may supply.
	bool isUnknownComponent = false;
};

/// A component's schema: a RELAX NG fragment for what its element holds.
class Schema
{
public:
	/// Throws if the fragment is no valid RELAX NG.
	explicit Schema(std::string_view fragment);

	/// Empty if the component's node fits. Else each problem is at the element that the modder wrote.
	std::vector<SchemaProblem> Validate(const ParamNode& component) const;

private:
	XmlElement tree; ///< The whole grammar, for explaining.
	Grammar grammar;
};

/// Compiles each distinct schema once, however many worlds and reloads use it.
class SchemaCache
{
public:
	const Schema& Get(const std::string& fragment) { return schemas.try_emplace(fragment, fragment).first->second; }

private:
	std::map<std::string, Schema> schemas;
};

} // namespace maniple
