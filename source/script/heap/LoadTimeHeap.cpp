#include "script/heap/LoadTimeHeap.h"

#include "script/engine/LayoutCheck.h"
#include "script/heap/Changes.h"
#include "script/heap/Scopes.h"

#include <js/Object.h>
#include <js/Proxy.h>

namespace maniple
{

LoadTimeHeap::LoadTimeHeap(Realm& owner) : realm(owner), rooted(owner.GetInternals().cx), values(rooted.get()) {}

std::uint32_t LoadTimeHeap::Add(const RealmScope& scope, JS::HandleValue value, Node node)
{
	ObjectSnapshot snapshot(scope.cx);
	const JS::RootedObject object(scope.cx, value.isObject() ? &value.toObject() : nullptr);
	if (object)
		snapshot.Read(scope, object);
	else
		snapshot.kind = SnapshotKind::Symbol;
	node.Store(value, snapshot, values, buffers);
	if (node.role == Role::SetUpData && (node.kind == SnapshotKind::Symbol || node.kind == SnapshotKind::Opaque))
		node.role = Role::SetUpCode;

	if (object && IsCompared(node))
		node.AddImage(scope, values);

	const auto number = static_cast<std::uint32_t>(nodes.size());
	if (node.role != Role::AfterSetUp)
		values.Index(node.self, number);
	nodes.push_back(node);
	Classify(scope, number);
	return number;
}

void LoadTimeHeap::Classify(const RealmScope& scope, std::uint32_t number)
{
	const Node& node = nodes[number];
	if (node.kind == SnapshotKind::Symbol || !IsCompared(node))
		return;
	bool isFrozen = !node.extensible && node.kind == SnapshotKind::Ordinary;
	bool isBare = true;
	for (std::uint32_t key = node.Properties(); key < node.parts; key += property::Size)
	{
		const std::int32_t flags = values[key + property::Flags].toInt32();
		isFrozen = isFrozen && (flags & (property::Writable | property::Configurable)) == 0;
		isBare = isBare && (flags & property::Enumerable) == 0;
	}
	if (isFrozen)
		return;
	changeable.push_back(number);
	const bool isCode = node.kind == SnapshotKind::Function ||
		(node.kind == SnapshotKind::Ordinary && node.parts > node.Properties() &&
			ShowStep(scope, values[node.Properties()]) == ".constructor");
	if (!isCode || !isBare)
		changeableData.push_back(number);
}

void LoadTimeHeap::FindMoreData()
{
	for (const std::uint32_t number : changeable)
		if (MayHaveChanged(nodes[number]))
			if (const auto at = std::ranges::lower_bound(changeableData, number);
				at == changeableData.end() || *at != number)
				changeableData.insert(at, number);
}

bool LoadTimeHeap::MayHaveChanged(const Node& node) const
{
	JSObject* object = &values[node.self].toObject();
	if (node.image != node.end || CanAccessObjectsDirectly(realm) || !image::ShowsChanges(object, node.kind))
		return node.MayHaveChanged(values, buffers);

	// Where memory may not be read there are no images, so the whole snapshot is compared.
	const RealmScope scope(realm);
	ObjectSnapshot before(scope.cx);
	LoadSnapshot(scope, node, before);
	return HasChangedSince(scope, &values[node.self].toObject(), before);
}

void LoadTimeHeap::AddRoot(const RealmScope& scope, std::string name, const JS::Value& value, Role role)
{
	const std::uint32_t number = values.Find(value);
	roots[std::move(name)] = number != None ? number : Add(scope, JS::RootedValue(scope.cx, value), {.role = role});
}

void LoadTimeHeap::AddModules(const RealmScope& scope, Role role)
{
	for (const auto& [path, loaded] : scope.internals.modules)
	{
		if (loaded.isClassic || loaded.stage != LoadedModule::Stage::Done)
			continue;
		const JS::RootedObject module(scope.cx, scope.ObjectOf(loaded.module));
		const std::string name = fmt::format("<module {}>", path);
		AddRoot(scope, name, JS::ObjectValue(*scope.Check(JS::GetModuleEnvironment(scope.cx, module))), role);
		scopeFiles[roots.at(name)] = path;
	}
}

void LoadTimeHeap::Walk(const RealmScope& scope, std::uint32_t first)
{
	// Breadth first, so that paths are short, and no nesting is too deep.
	for (std::uint32_t number = first; number < nodes.size(); ++number)
		for (std::uint32_t place = nodes[number].Prototype(); place < nodes[number].image; ++place)
			if (nodes[number].role != Role::Foreign && (values[place].isObject() || values[place].isSymbol()) &&
				values.Find(values[place]) == None)
				Visit(scope, number, place);
}

void LoadTimeHeap::Visit(const RealmScope& scope, std::uint32_t parent, std::uint32_t place)
{
	const JS::RootedValue value(scope.cx, values[place]);
	const Node& owner = nodes[parent];
	std::string file;
	if (value.isObject() && scopes::IsScope(&value.toObject()))
	{
		if (owner.kind == SnapshotKind::Function)
			file = scopes::Locate(scope, JS::RootedObject(scope.cx, &values[owner.self].toObject())).file;
		else if (owner.kind == SnapshotKind::Scope)
			file = FileOf(parent);
		// A generator, whose first part is its function.
		else if (const JS::Value& callee = values[owner.parts];
				 owner.parts < owner.image && callee.isObject() && mozjs::IsPlainFunction(&callee.toObject()))
			file = scopes::Locate(scope, JS::RootedObject(scope.cx, &callee.toObject())).file;
		// What the engine's own functions have captured is not the mods' state.
		if (file.empty() || file.starts_with(InternalScriptPrefix))
			return;
	}
	const std::optional<Role> role = setUpFiles ? ChooseSetUpRole(scope, parent, place) : Role::Loaded;
	if (!role)
		return;
	const std::uint32_t number = Add(scope, value, {.parent = parent, .placeInParent = place, .role = *role});
	if (!file.empty())
		scopeFiles[number] = std::move(file);
}

std::optional<LoadTimeHeap::Role> LoadTimeHeap::ChooseSetUpRole(
	const RealmScope& scope, std::uint32_t parent, std::uint32_t place) const
{
	if (!values[place].isObject())
		return Role::SetUpData;
	const JS::RootedObject object(scope.cx, &values[place].toObject());
	if (scopes::IsScope(object))
		return Role::SetUpCode;
	if (mozjs::IsBound(object))
		return Role::SetUpData;
	// A closure from another file may have been made before the set-up, and then a load does not make it again.
	if (JS_ObjectIsFunction(object))
		return setUpFiles->contains(scopes::Locate(scope, object).file) ? std::optional(Role::SetUpCode) : std::nullopt;
	if (isForeignToSetUp(object))
		return std::nullopt;
	const Node& owner = nodes[parent];
	const bool isPrototype = owner.kind == SnapshotKind::Function && place >= owner.Properties() &&
		place < owner.parts && (place - owner.Properties()) % property::Size == property::Value &&
		ShowStep(scope, values[place - property::Value]) == ".prototype";
	return isPrototype ? Role::SetUpCode : Role::SetUpData;
}

void LoadTimeHeap::AddSetUp(
	const RealmScope& scope, const std::set<std::string>& files, const std::function<bool(JS::HandleObject)>& isForeign)
{
	const auto first = static_cast<std::uint32_t>(nodes.size());
	for (const std::uint32_t number : changeable)
		if (MayHaveChanged(nodes[number]))
			afterSetUp[number] = Add(scope, JS::RootedValue(scope.cx, values[nodes[number].self]),
				{.parent = number, .role = Role::AfterSetUp});
	AddModules(scope, Role::SetUpCode);
	setUpFiles = &files;
	isForeignToSetUp = isForeign;
	Walk(scope, first);
	setUpFiles = nullptr;
	isForeignToSetUp = {};
}

void LoadTimeHeap::ListSetUpKeys(const RealmScope& scope, const Node& node, JS::MutableHandleValueVector keys)
{
	for (std::uint32_t key = node.Properties(); node.role == Role::SetUpCode && key < node.parts; key += property::Size)
		if (const std::int32_t flags = values[key + property::Flags].toInt32(); (flags & property::Enumerable) &&
			!(flags & property::Accessor) && Find(values[key + property::Value]) == None &&
			!scopes::IsInternalName(values[key]))
			scope.Check(keys.append(values[key]));
}

std::uint32_t LoadTimeHeap::FindAfterSetUp(std::uint32_t number) const
{
	const auto found = afterSetUp.find(number);
	return found == afterSetUp.end() ? None : found->second;
}

const std::string& LoadTimeHeap::FileOf(std::uint32_t scope) const
{
	static const std::string none;
	const auto found = scopeFiles.find(nodes[scope].role == Role::AfterSetUp ? nodes[scope].parent : scope);
	return found == scopeFiles.end() ? none : found->second;
}

} // namespace maniple
