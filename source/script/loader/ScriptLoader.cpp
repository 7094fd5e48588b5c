#include "script/ScriptLoader.h"

#include "core/Text.h"
#include "script/heap/Scopes.h"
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
/// but then allows cycles, and does not say which module failed.
class ModuleLoader
{
public:
	ModuleLoader(const RealmScope& entered, const FileSystem& source) :
		scope(entered), files(source), modules(scope.internals.modules)
	{
	}

	/// Compiles a file and all that it imports, and binds the imported names. Nothing is kept of a file that fails.
	void Link(const std::string& path, std::string_view text, ScriptScope kind)
	{
		const CompiledScript compiled = CompileCached(scope, path, text, kind);
		LoadedModule loaded{.isClassic = !compiled.isModule, .source = compiled.source};
		// To SpiderMonkey, a classic script is a module that exports nothing.
		loaded.module = InstantiateModule(
			scope, compiled.isModule ? compiled : CompileCached(scope, "maniple:classic", "export {};", kind));
		const JS::RootedObject module(scope.cx, scope.ObjectOf(loaded.module));
		const ScriptValue bySpecifier =
			scope.Wrap(JS::ObjectValue(*scope.Check(JS_NewObjectWithGivenProto(scope.cx, nullptr, nullptr))));
		for (const auto& [specifier, where] : ListRequests(scope, path, loaded.module))
		{
			const std::string file = FindImportedFile(files, where, specifier);
			chain.push_back(where);
			RequireNoCycle(file);
			if (!modules.contains(file))
				Link(file, files.Read(file), ScopeOfImported(file));
			chain.pop_back();
			loaded.imports.emplace_back(file, where);
			bySpecifier.Define(specifier, modules.at(file).module);
		}
		JS::SetModulePrivate(module, RealmScope::Unwrap(bySpecifier));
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
			RequireImportedNames(scope, path, text);
			throw;
		}
		modules.emplace(path, std::move(loaded));
	}

	/// Runs a linked file, unless it has run. A file that has failed throws the same error again.
	void Run(const std::string& path)
	{
		LoadedModule& loaded = modules.at(path);
		if (loaded.failure)
			throw Error(*loaded.failure);
		if (loaded.stage != LoadedModule::Stage::Linked)
			return;
		loaded.stage = LoadedModule::Stage::Running;
		try
		{
			for (const auto& [file, where] : loaded.imports)
				RunImported(file, where);
			if (!loaded.isClassic)
				Evaluate(path, loaded);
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
	/// `file` is what the last import of the chain names.
	void RequireNoCycle(const std::string& file) const
	{
		if (chain.size() > MaxImportDepth)
			throw Error(chain.back(), "imports are nested more than {} deep, beginning in {}", MaxImportDepth,
				chain.front().file);
		const auto first = std::ranges::find(chain, file, &SourcePosition::file);
		if (first == chain.end())
			return;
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

	void Evaluate(const std::string& path, const LoadedModule& loaded) const
	{
		JSContext* cx = scope.cx;
		const JS::RootedObject module(cx, scope.ObjectOf(loaded.module));
		scope.internals.filesRun.push_back(path);
		JS::RootedValue result(cx);
		const bool succeeded = JS::ModuleEvaluate(cx, module, &result);
		// With no top-level await, the promise has been settled. Its rejection is thrown here, and not by `RunJobs`.
		const JS::RootedObject promise(cx, succeeded && result.isObject() ? &result.toObject() : nullptr);
		std::erase_if(
			scope.internals.rejections, [&](const ScriptValue& each) { return scope.ObjectOf(each) == promise; });
		scope.Check(succeeded);
		if (promise && JS::GetPromiseState(promise) == JS::PromiseState::Rejected)
		{
			Diagnostic thrown = DescribeException(scope, JS::RootedValue(cx, JS::GetPromiseResult(promise)), nullptr);
			if (thrown.where.file.empty())
			{
				thrown.where = {path};
				thrown.message += "; throw an Error to get the exact line";
			}
			throw Error(std::move(thrown));
		}
		RegisterClasses(path, JS::RootedObject(cx, scope.Check(JS::GetModuleEnvironment(cx, module))));
	}

	/// Lets components hold instances of the classes at a module's top level.
	void RegisterClasses(const std::string& path, JS::HandleObject variables) const
	{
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
	std::vector<SourcePosition> chain; ///< The imports that have led to the file that is being linked.
};

} // namespace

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

void CheckScript(Realm& realm, const FileSystem& files, const std::string& path)
{
	const RealmScope scope(realm);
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

std::vector<std::string> ListImports(ScriptEngine& engine, const FileSystem& files, std::vector<std::string> scripts)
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
		const RealmScope scope(scratch ? *scratch : scratch.emplace(engine, silent, random));
		const std::optional<CompiledScript> compiled = TryCompileModule(scope, path, text);
		if (!compiled)
			continue;
		for (const ImportRequest& request : ListRequests(scope, path, InstantiateModule(scope, *compiled)))
			if (std::string file = ResolveSpecifier(path, request.specifier);
				file.ends_with(".js") && files.Exists(file) && imported.insert(file).second)
				scripts.push_back(std::move(file));
	}
	return {imported.begin(), imported.end()};
}

} // namespace maniple
