#pragma once

#include "simulation/Blueprints.h"

namespace maniple
{

/// C++'s side of the component tables and dispatchers in js/, which keep calls between scripts inside JIT code.
class ScriptManager
{
public:
	/// Defines `Engine.QueryInterface`, `PostMessage` and the other functions that are written in JS.
	ScriptManager(World& owner, const ScriptValue& engine);

	/// Builds the tables, once every type is registered.
	void Seal();
	bool IsSealed() const { return sealed; }

	/// The component as scripts see it, or null.
	ScriptValue Query(EntityId entity, InterfaceId interface) const;

	/// Something for `CreateRun`, which makes these script components in order and runs each `Init`.
	ScriptValue PlanRun(std::span<const Blueprint::Part> parts) const;
	void CreateRun(EntityId entity, const ScriptValue& run) const
	{
		createRun.Call({ScriptValue::Number(entity), run});
	}

	/// Something for `RemoveAll`, which runs each `Deinit` and drops the components and the wrappers of native ones.
	ScriptValue ListTypes(const std::vector<const ComponentType*>& types) const;
	void RemoveAll(EntityId entity, const ScriptValue& types) const
	{
		removeAll.Call({ScriptValue::Number(entity), types});
	}

	/// A function of the handlers to reach, the entity and the message's fields.
	ScriptValue MakeDispatcher(MessageId type, bool forPost) const;

	/// While it is on, scripts' messages are refused. With a journal, each component that they look up is given to it.
	void SetReading(bool isOn, bool hasJournal) const
	{
		setReading.Call({ScriptValue::Boolean(isOn), ScriptValue::Boolean(hasJournal)});
	}

	/// Between ticks: frees empty pages and closes the gaps in native pools.
	void Tidy() const;

	/// What `main` in js/Main.js returns. It also serves `ValueWriter` and `ValueReader`.
	const ScriptValue& GetManager() const { return manager; }

private:
	ScriptValue MakeHost(const ScriptValue& engine);
	void DefineNativeAccess(const ScriptValue& host);
	void DefineReading(const ScriptValue& host);
	void DefineObservation(const ScriptValue& host);
	ScriptValue DescribeNative(const ComponentType& type);

	World& world;
	std::deque<std::pair<const ComponentType*, std::string>> sites; ///< The methods that observed code calls.
	ScriptValue manager;
	ScriptValue query;
	ScriptValue createRun;
	ScriptValue removeAll;
	ScriptValue setReading;
	std::string reportedRefusal; ///< The message of an error that is on its way to a dispatcher, and is in the log.
	bool sealed = false;
};

} // namespace maniple
