#pragma once

// The private parts of `ScriptEngine` and `Realm`. This header includes SpiderMonkey, so only code in script/ may
// include it.

#include "core/Digest.h"
#include "core/Stopwatch.h"
#include "script/Fingerprint.h"
#include "script/ModuleRules.h"
#include "script/Realm.h"
#include "script/engine/Mozjs.h"
#include "script/engine/Watchdog.h"

#include <deque>
#include <exception>
#include <js/Promise.h>
#include <js/experimental/JSStencil.h>
#include <jsapi.h>
#include <jsfriendapi.h>
#include <map>
#include <optional>
#include <set>

namespace maniple
{

/// Scripts whose file name starts with this are the engine's own, and are left out of stacks.
constexpr std::string_view InternalScriptPrefix = "maniple:";

class ScriptWatcher;

/// How a file's text is parsed.
enum class SourceForm
{
	Global,
	Function,
	Module
};

struct CompiledScript
{
	Digest source;
	RefPtr<JS::Stencil> stencil;
	bool isModule = false;
	bool isPrivate = false; ///< Compiled for a `PrivateScope`.
	bool mayAwait = false; ///< Compiled with top-level `await` allowed.
};

/// An ES module in one realm, or a classic script that one has imported.
struct LoadedModule
{
	enum class Stage
	{
		Linked,
		Running, ///< A file that has failed stays at this stage.
		Done
	};

	ScriptValue module; ///< SpiderMonkey's record, which no script may see.
	bool isClassic = false;
	Digest source;
	std::vector<std::pair<std::string, SourcePosition>> imports; ///< The path of each, and where it is asked for.
	Stage stage = Stage::Linked;
	std::optional<Diagnostic> failure;
};

/// A call of `import()` that the loader has yet to answer.
struct DynamicImport
{
	std::string specifier;
	SourcePosition where;
	ScriptValue promise;
};

struct ScriptEngine::Internals
{
	JSContext* cx = nullptr;
	std::unique_ptr<JS::JobQueue> jobQueue;
	std::unique_ptr<Watchdog> watchdog;
	std::map<std::pair<std::string, ScriptScope>, CompiledScript> compiled;
	std::set<std::uint64_t> savableFunctions; ///< Digests of the function texts that heap/Closures.cpp can save.
	ScriptWatcher* watcher = nullptr;
	bool readsDirectly = false; ///< Whether ObjectMemory.h may be used.
	bool mustCheckLayout = false; ///< The check needs a realm, so the first new realm runs it.
	bool hasCheckedScopes = false;
	std::optional<Fingerprint> fingerprint;
	unsigned growthScopes = 0;
	unsigned deadRealms = 0; ///< Since the last collection that we asked for.
	Stopwatch sinceCollection;

	/// An error on its way past the scripts' frames to the nearest C++ caller. While it is set, no native function
	/// runs.
	std::exception_ptr stop;

	/// Runs the collector if many realms have ended, or if one has and the last collection is long past.
	void CollectDeadRealms();

	static Internals& Of(JSContext* context) { return *static_cast<Internals*>(JS_GetContextPrivate(context)); }
};

struct Realm::Internals
{
	struct Native
	{
		Realm& realm;
		NativeFunction function;
	};

	explicit Internals(ScriptEngine& owner) :
		engine(owner.GetInternals()), cx(engine.cx), global(cx), roots(cx, Roots(cx))
	{
	}

	using Roots = JS::GCVector<JS::Value>;

	ScriptEngine::Internals& engine;
	JSContext* cx;
	JS::PersistentRootedObject global;
	JS::PersistentRooted<Roots> roots; ///< What each `ScriptValue` holds.
	std::vector<std::uint32_t> freeRoots;

	// The remaining members hold `ScriptValue`s, so they must be destroyed before `roots`.
	std::deque<Native> natives;
	ScriptValue prelude;
	ScriptValue makeVector2;
	ScriptValue makeVector3;
	ScriptValue sampleArray; ///< Has the shape of every array that has no property but its elements.
	std::vector<std::string> filesRun;
	std::map<std::string, LoadedModule, std::less<>> modules; ///< By path.
	ModuleRules moduleRules;
	std::map<std::string, std::vector<SourcePosition>> appended; ///< By module: each file, and its line in the whole.
	std::deque<DynamicImport>* dynamicImports = nullptr; ///< Null whenever `import()` is refused.
	std::map<std::string, ScriptValue> privateScopes; ///< By path, the chain of each script's `PrivateScope`.
	std::shared_ptr<ModSourceMaps> sourceMaps;
	std::optional<Log> lenientLog; ///< Set by `MakeLenient`.
	std::set<std::string> convertedAt; ///< The places of which `lenientLog` has been warned.
	std::deque<ScriptValue> jobs;
	std::vector<ScriptValue> rejections; ///< Promises that nothing has handled so far.
	ScriptValue lastNativeError; ///< The exception for the last `Error` that C++ threw into a script.
	Diagnostic lastNativeDiagnostic; ///< The diagnostic of `lastNativeError`, with its position.
};

/// Enters a realm for its lifetime, and converts SpiderMonkey's values and failures to `ScriptValue`s and exceptions.
class RealmScope
{
public:
	explicit RealmScope(Realm& target) :
		realm(target), internals(target.GetInternals()), cx(internals.cx), entered(cx, internals.global)
	{
	}

	/// Takes the result of a call into SpiderMonkey, and throws what went wrong.
	void Check(bool succeeded) const
	{
		if (!succeeded || internals.engine.stop) [[unlikely]]
			ThrowFailure();
	}

	template<class T>
	T* Check(T* result) const
	{
		Check(result != nullptr);
		return result;
	}

	ScriptValue Wrap(const JS::Value& value) const { return Wrap(realm, value); }
	static ScriptValue Wrap(Realm& owner, const JS::Value& value);

	static JS::Value Unwrap(const ScriptValue& value)
	{
		return value.realm ? value.realm->GetInternals().roots.get()[value.bits] : UnwrapImmediate(value);
	}

	JSString* NewString(std::string_view utf8) const;
	std::string ToUtf8(JSString* string) const;
	JS::PropertyKey KeyOf(std::string_view utf8) const;

	/// Throws if the value is no object.
	JSObject* ObjectOf(const ScriptValue& value) const;

	bool ReadsDirectly() const { return internals.engine.readsDirectly; }

	Realm& realm;
	Realm::Internals& internals;
	JSContext* const cx;

private:
	[[noreturn]] void ThrowFailure() const;
	static JS::Value UnwrapImmediate(const ScriptValue& value);

	JSAutoRealm entered;
};

/// Whether an object is a function that `Realm::NewFunction` has made.
bool IsHostFunction(JSObject* object);

/// The realm that scripts are running in.
inline Realm& CurrentRealm(JSContext* cx)
{
	return *static_cast<Realm*>(JS::GetRealmPrivate(js::GetContextRealm(cx)));
}

/// A file's name as it was given, from the string in which a stack or a debugger has it. It does not throw.
std::string EncodeFileName(JSContext* cx, JS::HandleString name);

/// The place, with its `original` if the running realm has a source map for it, or if it lies in text that was appended
/// to a module.
SourcePosition WithOriginal(JSContext* cx, SourcePosition where);

/// An error at the place where scripts are now, with their stack.
Diagnostic DescribeHere(JSContext* cx, std::string message);

/// `stack` is where the exception was thrown, or null if that is not known.
Diagnostic DescribeException(const RealmScope& scope, JS::HandleValue exception, JS::HandleObject stack);

/// Hands the C++ exception that is being handled to the calling script. The native function then returns false.
void PassExceptionToScript(Realm& realm);

/// Ends the match at once, or at the next call into C++ if a script catches what it was thrown.
void StopScripts(JSContext* cx, std::string message);

/// Each `Notify` function calls the engine's watcher, if there is one, and does not throw.
void NotifyInterrupt(JSContext* cx);
void NotifyUncatchable(JSContext* cx, const Diagnostic& diagnostic, bool endsMatch);

/// Adds a call to each `catch` block, which gives a caught error a message that does not depend on the JIT's tier.
/// `isValid` says whether a text has no syntax error.
std::string MarkCatchBlocks(std::string_view text, const std::function<bool(std::string_view)>& isValid);

/// Makes the function behind `$caught`, which gives an error a message that is the same on every machine, and returns
/// the error.
ScriptValue MakeErrorNormaliser(Realm& realm);

/// A file's text as it is compiled, and so as `toString` of its functions shows it.
std::string PrepareSource(const RealmScope& scope, const std::string& file, std::string_view text, SourceForm form);

/// Compiles a file as a classic script of that kind, or as an ES module if it is one. The engine keeps the result, for
/// other realms.
CompiledScript CompileCached(const RealmScope& scope, const std::string& file, std::string_view text, ScriptScope kind);

/// Runs a classic script, and gives its result.
ScriptValue RunClassic(const RealmScope& scope, const std::string& file, const CompiledScript& compiled);

/// `chain` is from `Realm::Internals::privateScopes`.
ScriptValue RunInPrivateScope(const RealmScope& scope, JS::HandleScript script, const ScriptValue& chain);

/// Makes SpiderMonkey's record of a module, not yet linked.
ScriptValue InstantiateModule(const RealmScope& scope, const CompiledScript& compiled);

/// The key under which a module's table of imports holds the module's own path. No specifier is empty.
constexpr const char* OwnPathKey = "";

/// Lets modules be linked. It refuses `import()` and `import.meta`, unless the realm's `ModuleRules` allow them.
void SetModuleHooks(JSContext* cx);

/// Defines `print`, `log`, `warn` and `error`.
void DefineBasicGlobals(Realm& realm, const Log& log);

/// Makes the function to which `clone` leaves all but small, plain data.
ScriptValue MakeStructuredClone(Realm& realm);

} // namespace maniple
