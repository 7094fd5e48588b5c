#pragma once

#include "simulation/World.h"

namespace maniple
{

/// One saved field of a native component, or any field of a script component, that is read again and again.
class WatchedField
{
public:
	/// Returns nothing unless the text is like "5:Health.wounds[2].depth". The entity may also be "system".
	static std::optional<WatchedField> Parse(std::string_view text);

	/// Sets the world in which the field is read, which may be null.
	void Bind(World* next);

	/// Reads it anew, and returns whether `GetValue` has changed. If so, `before` gets what it was.
	bool Refresh(std::optional<std::string>& before);

	/// As `dump` shows it; nothing while there is no such field.
	const std::optional<std::string>& GetValue() const { return value; }

	/// Null while the world has no such component type.
	const ComponentType* GetType() const { return type; }

	/// Says why the field does not exist now, with a hint at what does. Empty if the entity itself does not exist.
	std::string ExplainAbsence() const;

	std::string name; ///< As the user wrote it.
	EntityId entity = InvalidEntity;

private:
	std::optional<std::string> ShowScript();
	std::optional<std::string> ShowNative();
	std::string SaveScriptValue(const ScriptValue& live) const;

	std::string typeName;
	std::vector<std::string> path;
	World* world = nullptr;
	const ComponentType* type = nullptr;
	ScriptValue keys;
	std::string fingerprint; ///< A cheap form of the value. While it is unchanged, `value` need not be made again.
	std::optional<std::string> value;
};

} // namespace maniple
