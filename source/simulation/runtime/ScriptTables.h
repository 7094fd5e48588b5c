#pragma once

#include "simulation/types/CompiledTemplate.h"

namespace maniple
{

/// C++'s side of the component tables and dispatchers in js/, which keep calls between scripts inside JIT code.
class ScriptTables
{
public:
	ScriptTables(Realm& scriptRealm, const Registry& types) : realm(scriptRealm), registry(types) {}

	/// Runs the scripts of js/, which define `Engine.QueryInterface`, `PostMessage` and the like on `host.engine`.
	/// `host` holds what they need of C++, and is declared in js/globals.d.ts.
	void Open(const ScriptValue& host);

	/// Builds the tables, once every type is registered. `describeNative` gives the methods of a C++ type.
	void Seal(const std::function<ScriptValue(const ComponentType&)>& describeNative);
	bool IsSealed() const { return sealed; }

	/// The component as scripts see it, or null.
	ScriptValue Query(EntityId entity, InterfaceId interface) const;

	/// Prepares the argument of `CreateRun`, which makes these script components in order and runs each `Init`.
	ScriptValue PlanRun(std::span<const CompiledTemplate::Part> parts) const;
	void CreateRun(EntityId entity, const ScriptValue& run) const
	{
		createRun.Call({ScriptValue::Number(entity), run});
	}

	/// Prepares the argument of `RemoveAll`, which runs each `Deinit` and drops the components and the wrappers of
	/// native ones.
	ScriptValue ListTypes(const std::vector<const ComponentType*>& types) const;
	void RemoveAll(EntityId entity, const ScriptValue& types) const
	{
		removeAll.Call({ScriptValue::Number(entity), types});
	}

	/// A JS function that delivers an engine message. It takes the kinds of handler to call, the entity, and the
	/// fields.
	ScriptValue MakeDispatcher(MessageId type, bool forPost) const;

	/// For `ReadOnlyMode`: refuses scripts' messages, and with `hasJournal` records each component that they look up.
	void SetReading(bool isOn, bool hasJournal) const
	{
		setReading.Call({ScriptValue::Boolean(isOn), ScriptValue::Boolean(hasJournal)});
	}

	/// Between ticks: frees empty pages and closes the gaps in native pools.
	void Tidy() const;

	/// Defines a read-only global. Throws if there is one of that name, unless `replace`.
	void DefineGlobal(const std::string& name, const ScriptValue& value, bool replace = false) const
	{
		Call("defineGlobal", {realm.NewString(name), value, ScriptValue::Boolean(replace)});
	}

	/// What `main` in js/Main.js returns. It also serves `ValueWriter` and `ValueReader`.
	const ScriptValue& GetExports() const { return exports; }

	/// Calls one of the exports.
	ScriptValue Call(const char* name, std::initializer_list<ScriptValue> arguments = {}) const
	{
		return exports.CallMethod(name, arguments);
	}

private:
	Realm& realm;
	const Registry& registry;
	ScriptValue exports;

	// The exports that are called too often to look up each time.
	ScriptValue query;
	ScriptValue createRun;
	ScriptValue removeAll;
	ScriptValue setReading;

	bool sealed = false;
};

} // namespace maniple
