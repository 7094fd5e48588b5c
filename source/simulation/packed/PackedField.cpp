#include "simulation/packed/PackedField.h"

#include "core/Text.h"

namespace maniple
{

PackedField PackedField::Find(const Registry& registry, const std::string& path)
{
	const std::size_t dot = path.find('.');
	const std::string typeName = path.substr(0, dot);
	const ComponentType* type = registry.FindType(typeName);
	if (dot == std::string::npos)
		throw Error("{} names no field; write COMPONENT.FIELD", Quote(path));
	if (!type)
		throw Error("there is no component type {}{}", typeName, Suggest(typeName, registry.ListTypeNames()));
	if (!type->packed)
		throw Error("{} is not packed, so its fields are no arrays; see Engine.RegisterPackedComponentType", typeName);
	const PackedLayout& layout = type->packed->GetLayout();
	const std::string name = path.substr(dot + 1);
	const std::optional<std::size_t> setting = layout.FindSetting(name);
	const ColumnField* column = layout.columns.Find(name);
	if (!column && !setting)
		throw Error("{} has no field or setting {}; it has {}", typeName, name, Join(layout.ListNames(), ", "));
	return {type->packed, column, setting.value_or(0)};
}

double PackedField::Read(const PackedStore& store, EntityId entity) const
{
	return column ? column->Read(pool->ReadPage(entity / PageRows), entity % PageRows)
				  : store.SettingOf(*pool, setting)[store.KindsOf(entity / PageRows)[entity % PageRows]];
}

void PackedField::Write(EntityId entity, const ScriptValue& value) const
{
	const std::string& type = pool->GetLayout().name;
	if (!column)
		throw Error("{}.{} comes from the template, and cannot be set", type, GetName());
	if (!value.IsNumber() || !column->Fits(value.AsNumber()))
		throw Error("{}.{} is of the type {}, and cannot hold {}", type, GetName(),
			ColumnTypeNames.at(static_cast<std::size_t>(column->type)), value.Describe());
	column->Write(pool->WritePage(entity / PageRows), entity % PageRows, value.AsNumber());
}

} // namespace maniple
