#pragma once

#include "core/Log.h"
#include "maths/Random.h"
#include "script/ScriptEngine.h"
#include "script/ScriptValue.h"

namespace maniple
{

class ModSourceMaps;

/// What a script passed to a native function. A missing argument is `undefined`.
class Arguments
{
public:
	Arguments(Realm& owner, const void* first, unsigned size) : realm(owner), values(first), count(size) {}

	ScriptValue operator[](unsigned index) const;
	unsigned Count() const { return count; }

private:
	Realm& realm;
	const void* values;
	unsigned count;
};

/// An `Error` that it throws reaches the script as an exception.
using NativeFunction = std::function<ScriptValue(const Arguments&)>;

enum class ScriptScope
{
	Global,
	Function ///< The file's top-level names are its own.
};

/// One global object with its own built-ins, in which scripts are deterministic: no clock, locale or unseeded
/// randomness.
class Realm
{
public:
	struct Internals;

	/// `Math.random` draws from `random`. Both `random` and `log` must outlive the realm. Two realms can use each
	/// other's objects only if one is made with the other as its `sibling`.
	Realm(ScriptEngine& owner, const Log& log, Random& random, Realm* sibling = nullptr);
	Realm(const Realm&) = delete;
	Realm& operator=(const Realm&) = delete;
	~Realm();

	ScriptValue Global();
	ScriptValue NewObject();
	ScriptValue NewArray(std::span<const ScriptValue> elements);
	ScriptValue NewString(std::string_view utf8);

	/// A string that is shared with all equal ones, and so is quick to compare and to use as a key.
	ScriptValue NewAtom(std::string_view utf8);

	ScriptValue NewFunction(std::string_view name, NativeFunction function);

	/// A `Vector2D` or `Vector3D` if scripts have defined that class, and else a plain object.
	ScriptValue NewVector(double x, double y);
	ScriptValue NewVector(double x, double y, double z);

	/// An `Int32Array` over native memory, which it keeps alive.
	ScriptValue NewView(std::shared_ptr<void> memory, std::size_t bytes);

	/// Throws with the line of a syntax error.
	ScriptValue ParseJson(std::string_view text, const std::string& file = {});

	/// Runs a file as strict code. The engine keeps the compiled form, for other realms.
	/// The result is what a file in function scope returns.
	ScriptValue Run(const std::string& file, std::string_view text, ScriptScope scope);

	/// Throws if `Run` would find a syntax error.
	void CheckSyntax(const std::string& file, std::string_view text, ScriptScope scope);

	/// Runs the engine's own code, which declares a function `main`, and returns `main(host)`. Stack traces leave it
	/// out.
	ScriptValue RunInternal(std::string_view name, std::string_view body, const ScriptValue& host);

	/// Lets instances of a class be saved under a name.
	void RegisterClass(std::string_view name, const ScriptValue& constructor);

	/// Runs the promise jobs that are ready. Throws for a rejection that nothing handled.
	void RunJobs();

	/// An error at the position where scripts are running now, with their stack.
	Diagnostic DescribeHere(std::string message);

	/// Describes what a script caught. `thrower` is a function to blame where the value does not say where it came
	/// from.
	Diagnostic DescribeException(const ScriptValue& exception, const ScriptValue& thrower);

	/// From now on, the places in this realm's errors have their `original`, and its stacks name the sources.
	void FollowSourceMaps(std::shared_ptr<ModSourceMaps> maps);

	/// Null if it follows none.
	ModSourceMaps* GetSourceMaps() const;

	/// The file and line at which a function starts. Empty for any other value, and for the engine's own functions.
	SourcePosition LocateFunction(const ScriptValue& function);

	ScriptEngine& GetEngine() { return engine; }

	/// Only for code in script/.
	Internals& GetInternals() { return *internals; }

private:
	ScriptEngine& engine;
	std::unique_ptr<Internals> internals;
};

} // namespace maniple
