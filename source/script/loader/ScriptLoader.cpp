#include "script/ScriptLoader.h"

#include "core/Text.h"
#include "script/heap/Scopes.h"
#include "script/loader/AppendedFiles.h"
#include "script/loader/ImportRules.h"
#include "script/loader/MissingExports.h"

namespace maniple
{
namespace
{

/// Each level takes some of the native stack.
constexpr std::size_t MaxImportDepth = 200;

struct ImportRequest
{
	std::string specifier;
	SourcePosition where;
};

std::vector<ImportRequest> ListRequests(const RealmScope& scope, const std::string& path, const ScriptValue& module)
{
	std::vector<ImportRequest> requests;
	scope.Check(mozjs::ForEachImport(scope.cx, JS::RootedObject(scope.cx, scope.ObjectOf(module)),
		[&](JSString* specifier, std::uint32_t line, std::uint32_t column) {
			requests.push_back({scope.ToUtf8(specifier), WithOriginal(scope.cx, {path, line, column})});
		}));
	return requests;
}

/// A quick test, which spares compiling most classic scripts.
bool MayBeModule(std::string_view text)
{
	return text.find("import") != std::string_view::npos || text.find("export") != std::string_view::npos;
}

/// Nothing for a classic script, or for a syntax error.
std::optional<CompiledScript> TryCompileModule(const RealmScope& scope, const std::string& path, std::string_view text)
{
	try
	{
		CompiledScript compiled =
			MayBeModule(text) ? CompileCached(scope, path, text, ScopeOfImported(path)) : CompiledScript();
		return compiled.isModule ? std::optional(std::move(compiled)) : std::nullopt;
	}
	catch (const FatalError&)
	{
		throw;
	}
	catch (const Error&)
	{
		return std::nullopt;
	}
}

/// Links and runs modules one at a time, each after those that it imports. SpiderMonkey would do a whole graph at once,
/// but then allows cycles, and does not say which module failed. So it gets a graph only under lenient `ModuleRules`.
class ModuleLoader
{
public:
	ModuleLoader(const RealmScope& entered, const FileSystem& source) :
		scope(entered), files(source), modules(scope.internals.modules), rules(scope.internals.moduleRules)
	{
	}

	/// Compiles a file and all that it imports, and binds the imported names. Nothing is kept of a file that fails.
	void Link(const std::string& path, std::string_view text, ScriptScope kind)
	{
		try
		{
			Load(path, text, kind);
		}
		catch (...)
		{
			for (const std::string& each : std::exchange(unlinked, {}))
				modules.erase(each);
			chain.clear();
			cycleDepth.reset();
			throw;
		}
	}

	/// Runs a linked file, unless it has run. A file that has failed throws the same error again.
	void Run(const std::string& path)
	{
		LoadedModule& loaded = modules.at(path);
		if (loaded.failure)
			throw Error(*loaded.failure);
		if (loaded.stage != LoadedModule::Stage::Linked)
			return;
		if (rules.isLenient && !loaded.isClassic)
			return RunGraph(path);
		loaded.stage = LoadedModule::Stage::Running;
		try
		{
			for (const auto& [file, where] : loaded.imports)
				RunImported(file, where);
			if (!loaded.isClassic)
			{
				scope.internals.filesRun.push_back(path);
				RequireFulfilled(path, Evaluate(loaded));
				RegisterClasses(path);
			}
			else if (std::ranges::count(scope.internals.filesRun, path) == 0)
				scope.realm.Run(path, files.Read(path), ScopeOfImported(path));
		}
		catch (const Error& error)
		{
			loaded.failure = error.GetDiagnostic();
			throw;
		}
		loaded.stage = LoadedModule::Stage::Done;
	}

private:
	void Load(const std::string& path, std::string_view ownText, ScriptScope kind)
	{
		const std::string text = JoinAppended(scope, files, path, ownText);
		const CompiledScript compiled = CompileCached(scope, path, text, kind);
		// To SpiderMonkey, a classic script is a module that exports nothing.
		const ScriptValue record = InstantiateModule(
			scope, compiled.isModule ? compiled : CompileCached(scope, "maniple:classic", "export {};", kind));
		LoadedModule& loaded = modules[path] = {record, !compiled.isModule, compiled.source};
		const std::size_t firstUnlinked = unlinked.size();
		unlinked.push_back(path);
		const JS::RootedObject module(scope.cx, scope.ObjectOf(record));
		const ScriptValue bySpecifier =
			scope.Wrap(JS::ObjectValue(*scope.Check(JS_NewObjectWithGivenProto(scope.cx, nullptr, nullptr))));
		bySpecifier.Define(OwnPathKey, scope.realm.NewString(path));
		for (const auto& [specifier, where] : ListRequests(scope, path, record))
		{
			const std::string file = FindImportedFile(files, where, specifier, rules);
			chain.push_back(where);
			CheckForCycle(file);
			if (!modules.contains(file))
				Load(file, files.Read(file), ScopeOfImported(file));
			chain.pop_back();
			loaded.imports.emplace_back(file, where);
			bySpecifier.Define(specifier, modules.at(file).module);
		}
		JS::SetModulePrivate(module, RealmScope::Unwrap(bySpecifier));
		// The files of a cycle are linked together, by way of the first that was met.
		if (cycleDepth && *cycleDepth < chain.size())
			return;
		const bool isInCycle = std::exchange(cycleDepth, std::nullopt).has_value();
		try
		{
			scope.Check(mozjs::LinkModule(scope.cx, module));
		}
		catch (const FatalError&)
		{
			throw;
		}
		catch (const Error&)
		{
			// Only a linked module can list its exports.
			if (!isInCycle)
				RequireImportedNames(scope, path, text);
			throw;
		}
		unlinked.resize(firstUnlinked);
	}

	/// `file` is what the last import of the chain names. Throws if that closes a cycle, unless the rules allow one.
	void CheckForCycle(const std::string& file)
	{
		if (chain.size() > MaxImportDepth)
			throw Error(chain.back(), "imports are nested more than {} deep, beginning in {}", MaxImportDepth,
				chain.front().file);
		const auto first = std::ranges::find(chain, file, &SourcePosition::file);
		if (first == chain.end())
			return;
		if (rules.isLenient)
		{
			cycleDepth = std::min(cycleDepth.value_or(chain.size()), static_cast<std::size_t>(first - chain.begin()));
			return;
		}
		// The cycle is told from the first of its files by name, so that it reads the same wherever it was entered.
		std::vector<SourcePosition> cycle(first, chain.end());
		std::rotate(cycle.begin(), std::ranges::min_element(cycle, {}, &SourcePosition::file), cycle.end());
		std::vector<std::string> steps;
		std::string details;
		for (std::size_t i = 0; i < cycle.size(); ++i)
		{
			steps.push_back(cycle[i].file);
			details +=
				fmt::format("\n  {} imports {}", cycle[i].Shown().ToString(), cycle[(i + 1) % cycle.size()].file);
		}
		throw Error(Diagnostic{Severity::Error, cycle.front(),
			fmt::format("a cycle of imports: {} -> {}; {}", Join(steps, " -> "), steps.front(),
				steps.size() == 1 ? "a file cannot import itself"
								  : "move what the files share into one that imports none of them"),
			details});
	}

	void RunImported(const std::string& file, const SourcePosition& where)
	{
		// Linking finds every cycle but one that leads through a call such as `Engine.LoadLibrary`.
		if (const LoadedModule& loaded = modules.at(file);
			loaded.stage == LoadedModule::Stage::Running && !loaded.failure)
			throw Error(where, "a cycle of imports: {} is still running, and has loaded this file", file);
		Run(file);
	}

	/// Runs a module together with all that it imports, and waits for whatever they await.
	void RunGraph(const std::string& path)
	{
		std::vector<std::string> graph;
		std::deque<DynamicImport> asked;
		const auto restore = [&](std::deque<DynamicImport>* outer) { scope.internals.dynamicImports = outer; };
		std::deque<DynamicImport>* const outer = std::exchange(scope.internals.dynamicImports, &asked);
		const auto setStages = [&](LoadedModule::Stage stage) {
			for (const std::string& each : graph)
				modules.at(each).stage = stage;
		};
		try
		{
			CollectGraph(path, graph);
			std::ranges::copy(graph, std::back_inserter(scope.internals.filesRun));
			const ScriptValue promise = Evaluate(modules.at(path));
			setStages(LoadedModule::Stage::Done);
			while (!asked.empty() || (IsPending(promise) && !scope.internals.jobs.empty()))
			{
				for (const DynamicImport& each : std::exchange(asked, {}))
					Answer(each);
				scope.realm.RunJobs();
			}
			RequireFulfilled(path, promise);
		}
		catch (const Error& error)
		{
			restore(outer);
			// SpiderMonkey knows which of the others have failed, and says so again if they are imported.
			setStages(LoadedModule::Stage::Linked);
			modules.at(path).failure = error.GetDiagnostic();
			throw;
		}
		catch (...)
		{
			restore(outer);
			throw;
		}
		restore(outer);
		for (const std::string& each : graph)
			RegisterClasses(each);
	}

	/// Lists the modules that have yet to run. The classic scripts that they import run now.
	void CollectGraph(const std::string& path, std::vector<std::string>& graph)
	{
		graph.push_back(path);
		modules.at(path).stage = LoadedModule::Stage::Running;
		for (const auto& [file, where] : modules.at(path).imports)
			if (const LoadedModule& other = modules.at(file);
				!other.isClassic && !other.failure && other.stage == LoadedModule::Stage::Linked)
				CollectGraph(file, graph);
			else if (std::ranges::count(graph, file) == 0)
				RunImported(file, where);
	}

	/// Settles the promise of an `import()`.
	void Answer(const DynamicImport& asked)
	{
		const ScriptValue load = scope.realm.NewFunction("import", [this, asked](const Arguments&) {
			const std::string file = FindImportedFile(files, asked.where, asked.specifier, rules);
			if (!modules.contains(file))
				Link(file, files.Read(file), ScopeOfImported(file));
			RunImported(file, asked.where);
			return GetExports(scope.realm, file);
		});
		// Through a function, so that a failure becomes an exception that the script can catch.
		const JS::RootedValue function(scope.cx, RealmScope::Unwrap(load));
		const JS::RootedObject promise(scope.cx, scope.ObjectOf(asked.promise));
		JS::RootedValue result(scope.cx);
		if (JS_CallFunctionValue(scope.cx, nullptr, function, JS::HandleValueArray::empty(), &result))
			return scope.Check(JS::ResolvePromise(scope.cx, promise, result));
		scope.Check(JS_IsExceptionPending(scope.cx) && JS_GetPendingException(scope.cx, &result));
		JS_ClearPendingException(scope.cx);
		scope.Check(JS::RejectPromise(scope.cx, promise, result));
	}

	/// Gives the promise of the module's end, if SpiderMonkey makes one.
	ScriptValue Evaluate(const LoadedModule& loaded) const
	{
		JSContext* cx = scope.cx;
		JS::RootedValue result(cx);
		const bool succeeded = JS::ModuleEvaluate(cx, JS::RootedObject(cx, scope.ObjectOf(loaded.module)), &result);
		// A rejection is thrown by `RequireFulfilled`, and not by `RunJobs`.
		const JS::RootedObject promise(cx, succeeded && result.isObject() ? &result.toObject() : nullptr);
		std::erase_if(
			scope.internals.rejections, [&](const ScriptValue& each) { return scope.ObjectOf(each) == promise; });
		scope.Check(succeeded);
		return scope.Wrap(result);
	}

	bool IsPending(const ScriptValue& promise) const
	{
		return promise.IsObject() &&
			JS::GetPromiseState(JS::RootedObject(scope.cx, scope.ObjectOf(promise))) == JS::PromiseState::Pending;
	}

	void RequireFulfilled(const std::string& path, const ScriptValue& end) const
	{
		if (IsPending(end))
			throw Error({path}, "this module, or one that it imports, awaits a promise that nothing settles");
		const JS::RootedObject promise(scope.cx, end.IsObject() ? scope.ObjectOf(end) : nullptr);
		if (!promise || JS::GetPromiseState(promise) != JS::PromiseState::Rejected)
			return;
		Diagnostic thrown = DescribeException(scope, JS::RootedValue(scope.cx, JS::GetPromiseResult(promise)), nullptr);
		if (thrown.where.file.empty())
		{
			thrown.where = {path};
			thrown.message += "; throw an Error to get the exact line";
		}
		throw Error(std::move(thrown));
	}

	/// Lets components hold instances of the classes at a module's top level.
	void RegisterClasses(const std::string& path) const
	{
		const JS::RootedObject module(scope.cx, scope.ObjectOf(modules.at(path).module));
		const JS::RootedObject variables(scope.cx, scope.Check(JS::GetModuleEnvironment(scope.cx, module)));
		// Sorted, because a class may have two names, and the one that it is saved under is part of the hash.
		std::map<std::string, ScriptValue> classes;
		scopes::ForEachModuleVariable(scope, variables, [&](JS::HandleId key, JS::HandleValue value) {
			if (value.isObject() && mozjs::IsPlainFunction(&value.toObject()) && JS::IsConstructor(&value.toObject()))
			{
				ScriptValue constructor = scope.Wrap(value);
				classes.emplace(scope.ToUtf8(key.toString()), std::move(constructor));
			}
		});
		for (const auto& [name, constructor] : classes)
			scope.internals.prelude.CallMethod(
				"registerModuleClass", {scope.realm.NewString(fmt::format("{}:{}", path, name)), constructor});
	}

	const RealmScope& scope;
	const FileSystem& files;
	std::map<std::string, LoadedModule, std::less<>>& modules;
	const ModuleRules& rules;
	std::vector<SourcePosition> chain; ///< The imports that have led to the file that is being linked.
	std::vector<std::string> unlinked; ///< The files that are in `modules`, but whose imports are not bound yet.
	std::optional<std::size_t>
		cycleDepth; ///< The place in `chain` of the first file of the cycle that is being loaded.
};

} // namespace

void SetModuleRules(Realm& realm, ModuleRules rules)
{
	realm.GetInternals().moduleRules = std::move(rules);
}

const ModuleRules& GetModuleRules(Realm& realm)
{
	return realm.GetInternals().moduleRules;
}

void RunScript(Realm& realm, const FileSystem& files, const std::string& path, ScriptScope scope)
{
	RunScriptText(realm, files, path, files.Read(path), scope);
}

void RunScriptText(
	Realm& realm, const FileSystem& files, const std::string& path, std::string_view text, ScriptScope scope)
{
	const RealmScope entered(realm);
	const ScriptEngine::TimedScope timed(realm.GetEngine());
	ModuleLoader loader(entered, files);
	if (!entered.internals.modules.contains(path))
	{
		if (const CompiledScript compiled = CompileCached(entered, path, text, scope); !compiled.isModule)
		{
			RunClassic(entered, path, compiled);
			return;
		}
		loader.Link(path, text, scope);
	}
	loader.Run(path);
}

void RunScriptFolder(Realm& realm, const FileSystem& files, std::string_view folder, ScriptScope scope)
{
	for (const std::string& path : files.List(folder, ".js", false))
		RunScript(realm, files, path, scope);
}

ScriptValue GetExports(Realm& realm, const std::string& path)
{
	const RealmScope scope(realm);
	const auto found = scope.internals.modules.find(path);
	if (found == scope.internals.modules.end() || found->second.stage != LoadedModule::Stage::Done)
		return {};
	const JS::RootedObject module(scope.cx, scope.ObjectOf(found->second.module));
	return scope.Wrap(JS::ObjectValue(*scope.Check(JS::GetModuleNamespace(scope.cx, module))));
}

void CheckScript(Realm& realm, const FileSystem& files, const std::string& path)
{
	const RealmScope scope(realm);
	// An appended file makes sense only as a part of its module.
	if (const auto& findTarget = scope.internals.moduleRules.findAppendTarget; findTarget)
		if (const std::string whole = findTarget(path); files.Exists(whole) && IsModuleScript(realm, files, whole))
			return CheckScript(realm, files, whole);
	const std::string text = files.Read(path);
	if (!MayBeModule(text))
		realm.CheckSyntax(path, text, ScriptScope::Function);
	else if (!scope.internals.modules.contains(path) &&
		CompileCached(scope, path, text, ScriptScope::Function).isModule)
		ModuleLoader(scope, files).Link(path, text, ScriptScope::Function);
}

bool IsModuleScript(Realm& realm, const FileSystem& files, const std::string& path)
{
	return TryCompileModule(RealmScope(realm), path, files.Read(path)).has_value();
}

std::vector<std::string> ListImports(
	ScriptEngine& engine, const FileSystem& files, std::vector<std::string> scripts, const ModuleRules& rules)
{
	const Log silent;
	Random random;
	std::optional<Realm> scratch;
	std::set<std::string> visited;
	std::set<std::string> imported;
	while (!scripts.empty())
	{
		const std::string path = std::move(scripts.back());
		scripts.pop_back();
		const std::string text = visited.insert(path).second ? files.TryRead(path).value_or("") : "";
		if (!MayBeModule(text))
			continue;
		if (!scratch)
			SetModuleRules(scratch.emplace(engine, silent, random), rules);
		const RealmScope scope(*scratch);
		const std::optional<CompiledScript> compiled =
			TryCompileModule(scope, path, JoinAppended(scope, files, path, text));
		if (!compiled)
			continue;
		for (std::string& part : ListAppended(files, rules, path))
			imported.insert(std::move(part));
		for (const ImportRequest& request : ListRequests(scope, path, InstantiateModule(scope, *compiled)))
			if (std::string file = ResolveSpecifier(path, request.specifier);
				file.ends_with(".js") && files.Exists(file) && imported.insert(file).second)
				scripts.push_back(std::move(file));
	}
	return {imported.begin(), imported.end()};
}

} // namespace maniple
