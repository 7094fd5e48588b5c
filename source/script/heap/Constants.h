#pragma once

#include "script/heap/TracedValues.h"

namespace maniple
{

/// Names the parts of deeply frozen objects that the host makes on demand, such as templates: `<name>.Cost.Resources`.
class Constants
{
public:
	explicit Constants(Realm& owner) : rooted(owner.GetInternals().cx), values(rooted.get()) {}

	/// Adds a constant. Its parts are listed only when a path is first asked for, so a match that is never saved pays
	/// nothing.
	void Add(const std::string& name, const JS::Value& value);

	/// Gives each part that `isWanted` to `visit`, with its path.
	void ForEach(const RealmScope& scope, const std::function<bool(JSObject*)>& isWanted,
		const std::function<void(JS::HandleValue, const std::string&)>& visit);

	/// The path of a part of a constant; null for any other object. The pointer is valid until the next call.
	const std::string* FindPath(const RealmScope& scope, JS::HandleObject object);

	/// The part that a path names, or `undefined`. `findRoot` is asked for a constant that has not been added.
	JS::Value Resolve(const RealmScope& scope, std::string_view path,
		const std::function<ScriptValue(const std::string&)>& findRoot) const;

private:
	/// Describes the object with the same index in `values`.
	struct Part
	{
		std::uint32_t parent = TracedValues::None;
		std::uint32_t root = 0;
	};

	void ListParts(const RealmScope& scope);
	const std::string& PathOf(const RealmScope& scope, std::uint32_t number);

	JS::PersistentRooted<TracedValues> rooted;
	TracedValues& values;
	std::vector<Part> parts;
	std::map<std::uint32_t, std::string> paths; ///< By part, from their first use on. A root has it from the start.
	std::uint32_t listed = 0;
	std::map<std::string, std::uint32_t, std::less<>> roots;
};

} // namespace maniple
